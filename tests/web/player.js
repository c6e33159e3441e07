// The player's tests in one process, so that they share their puzzles and their browser.
import "./playing.test.js";
import "./progress.test.js";
import "./hints.test.js";
import "./fit.test.js";
import "./kinds.test.js";
import "./site.test.js";
import "./browsers.test.js";
