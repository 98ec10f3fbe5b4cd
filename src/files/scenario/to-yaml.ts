import { Document, isCollection, isMap, isScalar, visit } from "yaml";
import type { Format } from "../../engine/format.js";
import type { BuiltIn } from "../../engine/rulebook.js";
import { Shape } from "./shape.js";

const ONE_LINE = 96;

/** A built-in scenario as a file to start from, with the format's descriptions as comments. */
export function commentedYaml({ about, scenario }: BuiltIn<unknown>, { schema }: Format): string {
  const document = new Document(scenario, { aliasDuplicateObjects: false });
  document.commentBefore = ` ${about}`;
  describe(document.contents, Shape.of(schema));
  return compactText(document);
}

export function compactYaml(data: object): string {
  return compactText(new Document(data, { aliasDuplicateObjects: false }));
}

function compactText(document: Document): string {
  visit(document, { Seq: (_, list) => [list, ...list.items].forEach(putOnOneLine) });
  return document.toString({ lineWidth: 0 });
}

function describe(node: unknown, shape: Shape): void {
  if (!isMap(node)) return;
  for (const { key, value } of node.items) {
    if (!isScalar(key)) continue;
    const field = shape.field(String(key.value));
    if (field.description) key.commentBefore = ` ${field.description}`;
    describe(value, field);
  }
}

function putOnOneLine(node: unknown): void {
  if (!isCollection(node)) return;
  const isFlat = isMap(node) || node.items.every(isScalar);
  node.flow = isFlat && JSON.stringify(node).length <= ONE_LINE;
}
