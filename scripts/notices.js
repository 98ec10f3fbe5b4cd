import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

const FILE = "THIRD-PARTY-NOTICES.txt";
const INTRODUCTION = "The files in this folder contain copies of these packages.\n";
const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

const read = (...path) => readFileSync(join(...path), "utf8");

/** A package's licence file, or else the comment that opens the file that we took from it. */
function licenceOf(folder, file) {
  const name = readdirSync(folder).find((name) => /^(licen[cs]e|copying)\b/i.test(name));
  const text = name ? read(folder, name) : openingComment(read(file));
  if (!/copyright/i.test(text)) throw new Error(`${file} is inlined, and has no licence notice.`);
  return text.trim();
}

function openingComment(code) {
  return /^(\s*(\/\/.*|\/\*[^]*?\*\/))*/.exec(code)[0].replace(/^\/\/ ?/gm, "");
}

function noticeOf(file) {
  const [folder] = PACKAGE_FOLDER.exec(file);
  const { name, version } = JSON.parse(read(folder, "package.json"));
  return `== ${name} ${version} ==\n\n${licenceOf(folder, file)}\n`;
}

/** A plug-in that writes the licence of each package that the bundle inlines. */
export const notices = {
  name: "notices",
  generateBundle(_, output) {
    const files = Object.values(output).flatMap((chunk) => chunk.moduleIds ?? []);
    const inlined = files.filter((file) => PACKAGE_FOLDER.test(relative("", file)));
    const all = [...new Set(inlined.map(noticeOf))].sort();
    this.emitFile({ type: "asset", fileName: FILE, source: [INTRODUCTION, ...all].join("\n") });
  },
};
