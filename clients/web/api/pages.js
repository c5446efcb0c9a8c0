/**
 * Gets a whole list, as one page.
 * @param {(path: string) => Promise<any>} get
 * @param {string} path with no query
 */
export async function everyPage(get, path) {
  const whole = await get(`${path}?limit=200`);
  while (whole.next) {
    const { items, next } = await get(`${path}?limit=200&cursor=${whole.next}`);
    Object.assign(whole, { items: [...whole.items, ...items], next });
  }
  return whole;
}
