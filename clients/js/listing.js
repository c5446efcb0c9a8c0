/** @import { Page } from "./types.js" */

const LARGEST_PAGE = 200;

/**
 * A paged list. Nothing is fetched until it is iterated, or asked for a page.
 * @template {Page<unknown>} P
 */
export class Listing {
  #fetchPage;

  /** @param {(query: { cursor?: string | null, limit?: number }) => Promise<P>} fetchPage */
  constructor(fetchPage) {
    this.#fetchPage = fetchPage;
  }

  /** The first page, or the one that another's `next` points to. @param {{ cursor?: string | null, limit?: number }} [query] */
  page(query = {}) {
    return this.#fetchPage(query);
  }

  /** @returns {AsyncGenerator<P["items"][number], void>} */
  async *[Symbol.asyncIterator]() {
    /** @type {string | null} */
    let cursor = null;
    do {
      /** @type {P} */
      const page = await this.page({ cursor, limit: LARGEST_PAGE });
      yield* /** @type {Awaited<P["items"][number]>[]} */ (page.items);
      cursor = page.next;
    } while (cursor);
  }

  /** @returns {Promise<P["items"]>} */
  async all() {
    const items = [];
    for await (const item of this) items.push(item);
    return items;
  }
}
