// One word means one thing: fails when two files export a type of the same name.
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import ts from "typescript";

const KINDS = [
  ts.isClassDeclaration,
  ts.isEnumDeclaration,
  ts.isInterfaceDeclaration,
  ts.isTypeAliasDeclaration,
];

/** Also the types that a later `export { Name }` exports. A re-export defines nothing. */
function exportedTypesIn(file) {
  const { statements } = ts.createSourceFile(file, readFileSync(file, "utf8"), "ESNext");
  const listed = statements.filter(ts.isExportDeclaration).flatMap(localNamesIn);
  return statements
    .filter((node) => node.name && KINDS.some((is) => is(node)))
    .filter((node) => hasExportKeyword(node) || listed.includes(node.name.text))
    .map((node) => node.name.text);
}

function localNamesIn({ moduleSpecifier, exportClause }) {
  if (moduleSpecifier) return [];
  return exportClause.elements.map(({ propertyName, name }) => (propertyName ?? name).text);
}

function hasExportKeyword({ modifiers = [] }) {
  return modifiers.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
}

const filesByName = new Map();
for (const file of ts.sys.readDirectory("src", [".ts"])) {
  for (const name of new Set(exportedTypesIn(file))) {
    filesByName.set(name, [...(filesByName.get(name) ?? []), relative("", file)]);
  }
}
for (const [name, files] of [...filesByName].sort()) {
  if (files.length === 1) continue;
  console.log(`${name} is defined in ${files.join(" and ")}`);
  process.exitCode = 1;
}
