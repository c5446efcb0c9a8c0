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
    return (await this.whole()).items;
  }

  /** Every item as one page, which has the first page's other fields, such as a table's `day`. */
  async whole() {
    const whole = await this.page({ limit: LARGEST_PAGE });
    while (whole.next) {
      const { items, next } = await this.page({ cursor: whole.next, limit: LARGEST_PAGE });
      whole.items.push(...items);
      whole.next = next;
    }
    return whole;
  }
}
