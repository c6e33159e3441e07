"use strict";
/* Lets a site be installed and played offline. From a disk, or in a sandboxed frame, a browser
 * allows neither, and the pages work without. */

if (location.protocol.startsWith("http")) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "app.webmanifest" }),
  );
  addEventListener("load", async () => {
    try {
      await navigator.serviceWorker.register("worker.js");
    } catch {
      // Not allowed here.
    }
  });
}
