// Where the game is served, which may be under a path such as /games/codebreak/.

/** The server's address as this browser reaches it. It ends in a slash. */
export const siteUrl = new URL("../../../../", import.meta.url); // from assets/VERSION/assets/lib/

/** The page's address as others should be given it. */
export const publicUrl =
  document.querySelector("meta[name=public-url]")?.getAttribute("content") || siteUrl.href;
