/** A generator that is called without `yield*` compiles, and does nothing. */
export const noIdleGenerator = {
  create: (context) => ({
    "ExpressionStatement > CallExpression"(node) {
      const type = context.sourceCode.parserServices.getTypeAtLocation(node);
      if (type.getSymbol()?.name === "Generator") context.report({ node, message: "Add yield*." });
    },
  }),
};
