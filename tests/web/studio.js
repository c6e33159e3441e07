// The studio's tests in one process, so that they share their browser.
import "./studio/guards.test.js";
import "./studio/work.test.js";
import "./studio/screens.test.js";
