// A host shows this page at any depth, and the site may lie under any path. So the link to the front
// page is tried in each folder above the address.
(async () => {
  const link = document.querySelector("a");
  const home = link?.getAttribute("href");
  if (!link || !home || !location.protocol.startsWith("http")) return;
  let folder = new URL(".", location.href);
  while (!(await fetch(new URL("assets/site.js", folder), { method: "HEAD" })).ok) {
    if (folder.pathname === "/") return;
    folder = new URL("..", folder);
  }
  link.href = new URL(home, folder).href;
})();
