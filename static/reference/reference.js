// The API's reference page, drawn from the OpenAPI document with nothing loaded from another site.

/** @typedef {Record<string, any>} Schema */

/** @param {string} tag @param {...(Node | string)} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {Schema} [schema] @returns {(Node | string)[]} */
function typeOf(schema = {}) {
  if (schema.$ref) {
    const name = schema.$ref.split("/").pop();
    return [Object.assign(element("a", name), { href: `#${name}` })];
  }
  if (schema.anyOf)
    return /** @type {Schema[]} */ (schema.anyOf).flatMap((one, n) => [n ? " or " : "", ...typeOf(one)]);
  if (schema.enum || schema.const) return [(schema.enum ?? [schema.const]).map(JSON.stringify).join(", ")];
  if (schema.items) return ["list of ", ...typeOf(schema.items)];
  if (schema.additionalProperties instanceof Object) return ["map to ", ...typeOf(schema.additionalProperties)];
  return [schema.type ?? "anything"];
}

/** @param {string} name @param {Schema | undefined} schema @param {string} [note] */
function entry(name, schema, note) {
  const type = schema ? [element("code", ...typeOf(schema)), " "] : [];
  return [element("dt", name), element("dd", ...type, note ?? "")];
}

/** @param {string} method @param {string} path @param {Schema} route */
function drawRoute(method, path, route) {
  /** @type {Schema[]} */
  const parameters = route.parameters ?? [];
  const body = Object.values(route.requestBody?.content ?? {})[0]?.schema;
  const entries = [
    ...parameters
      .filter((parameter) => parameter.in !== "path")
      .flatMap(({ name, required, schema, description }) => entry(required ? name : `${name}?`, schema, description)),
    ...(body ? entry("body", body) : []),
    ...Object.entries(route.responses).flatMap(([status, { content, description }]) => {
      const schema = content?.["application/json"]?.schema;
      return entry(status, schema, schema ? "" : description);
    }),
  ];
  const title = element("h3", `${method.toUpperCase()} ${path}`);
  return element("section", title, element("p", route.description ?? ""), element("dl", ...entries));
}

/** @param {[string, Schema]} named */
function drawSchema([name, schema]) {
  const fields = Object.entries(schema.properties ?? {}).flatMap(([field, shape]) =>
    entry(schema.required?.includes(field) ? field : `${field}?`, shape, shape.description),
  );
  return Object.assign(element("section", element("h3", name), element("dl", ...fields)), { id: name });
}

/** @type {{paths: Record<string, Record<string, Schema>>, components: {schemas: Record<string, Schema>}}} */
const api = await (await fetch("openapi.json")).json();
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let topic = "";
for (const [path, methods] of Object.entries(api.paths)) {
  for (const [method, route] of Object.entries(methods)) {
    if (route.tags[0] !== topic) main.append(element("h2", route.tags[0]));
    topic = route.tags[0];
    main.append(drawRoute(method, path, route));
  }
}
main.append(element("h2", "schemas"), ...Object.entries(api.components.schemas).map(drawSchema));
