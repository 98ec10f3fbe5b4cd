// The arena's folders, from the lowest to the highest. Each imports only from those before it.
export const ARENA_FOLDERS = [
  "collections",
  "stats",
  "gear",
  "character",
  "combat",
  "magic",
  "store",
  "features",
  "training",
  "editions",
  "tournament",
  "screens",
  "computer",
  "scenario",
  "play",
  "narration",
  "shell",
];

const ARENA_FILE = /[\\/]src[\\/]games[\\/]arena[\\/]([^\\/]+)[\\/]/;

const folderOrder = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      upward: "{{own}}/ comes before {{other}} in the arena's order, so it cannot import it.",
      inward: "A subfolder imports its parent, so the parent cannot import it.",
      unplaced: "Give {{own}}/ a place in scripts/lint/arena-order.js.",
    },
  },
  create(context) {
    const own = ARENA_FILE.exec(context.filename)[1];
    const place = ARENA_FOLDERS.indexOf(own);
    if (place < 0) {
      return { Program: (node) => context.report({ node, messageId: "unplaced", data: { own } }) };
    }
    const above = [...ARENA_FOLDERS.slice(place + 1), "rulebook.js"];
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration"(node) {
        const other = /^(?:\.\.\/)+([^/]+)/.exec(node.source?.value ?? "")?.[1];
        if (/^\.\/[^/]+\//.test(node.source?.value ?? ""))
          context.report({ node, messageId: "inward" });
        if (above.includes(other))
          context.report({ node, messageId: "upward", data: { own, other } });
      },
    };
  },
};

export const arenaOrder = {
  files: ["src/games/arena/*/**/*.ts"],
  plugins: { arena: { rules: { "folder-order": folderOrder } } },
  rules: { "arena/folder-order": "error" },
};
