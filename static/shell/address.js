/** The part of a page's address after `?`, as in `#/compendium/dead-men?kind=tiles`. */

/** What the address of the page on show asks for. */
export const asked = () => new URLSearchParams(location.hash.match(/\?(.*)/)?.[1]);

/**
 * A path, of a page or of the API, with those of `params` that have a value.
 * @param {string} path
 * @param {Record<string, string | null | undefined>} params
 */
export function address(path, params) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value) query.set(name, value);
  return String(query) ? `${path}?${query}` : path;
}
