// The Law of Demeter, by types: do not use the members of an object that you got out of another.
// Both must be objects with behaviour. Plain data, collections and libraries' types do not count.
import ts from "typescript";

const WRAPPERS = new Set([
  "AwaitExpression",
  "ChainExpression",
  "TSAsExpression",
  "TSNonNullExpression",
  "TSSatisfiesExpression",
]);

/** Tells objects with behaviour from data, and from the class whose code this is. */
class Types {
  constructor(services) {
    this.services = services;
    this.checker = services.program.getTypeChecker();
  }

  of(node) {
    return this.checker.getNonNullableType(this.services.getTypeAtLocation(node));
  }

  nameOf(node) {
    return this.checker.typeToString(this.of(node));
  }

  isCollaborator(node) {
    if (node.type === "ThisExpression" || node.type === "Super") return false;
    return !this.isOwnClass(node) && this.behaves(this.of(node));
  }

  /** Such a call, as in `dice.doubled()`, gives one more of the same kind and not a part. */
  isFluent(call) {
    const [given, receiver] = [this.of(call), this.of(call.callee.object)];
    return given === receiver || (isNamed(given) && given.symbol === receiver.symbol);
  }

  /** Such a call, as in `random.pick(cards)`, gives back something that the caller gave it. */
  isGeneric(call) {
    const signature = this.checker.getResolvedSignature(
      this.services.esTreeNodeToTSNodeMap.get(call),
    );
    return Boolean(signature?.declaration?.typeParameters) && call.arguments.length > 0;
  }

  isOwnClass(node) {
    const own = ts.findAncestor(this.services.esTreeNodeToTSNodeMap.get(node), ts.isClassLike);
    return own !== undefined && this.of(node).symbol?.valueDeclaration === own;
  }

  behaves(type) {
    const apparent = this.checker.getApparentType(type);
    if (apparent.isUnion()) return apparent.types.some((member) => this.behaves(member));
    // A class itself, as in `Dice.parse(text)`, only makes objects.
    if (apparent.getProperty("prototype")) return false;
    return apparent.getProperties().some((member) => this.isOurMethod(member));
  }

  isOurMethod(member) {
    const [declaration] = member.declarations ?? [];
    if (!declaration || declaration.getSourceFile().isDeclarationFile) return false;
    const type = this.checker.getNonNullableType(this.checker.getTypeOfSymbol(member));
    return ts.isAccessor(declaration) || type.getCallSignatures().length > 0;
  }
}

function isNamed({ symbol }) {
  return Boolean(symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface));
}

/** Follows a value back to the collaborator that it was taken out of, if there is one. */
class Owners {
  constructor(types, sourceCode) {
    this.types = types;
    this.sourceCode = sourceCode;
  }

  /** `named` is true once the trail has passed a variable. */
  of(node, named = false) {
    if (WRAPPERS.has(node.type)) return this.of(node.expression ?? node.argument, named);
    if (node.type === "MemberExpression") return this.ofPartOf(node.object, named);
    if (node.type === "CallExpression") return this.ofAnswer(node, named);
    if (node.type === "Identifier") return this.ofVariable(node);
    if (node.type.endsWith("Pattern")) return this.ofBinding(node);
    const branches = [node.left, node.right, node.consequent, node.alternate].filter(Boolean);
    return branches.map((branch) => this.of(branch, named)).find(Boolean);
  }

  ofPartOf(whole, named) {
    return this.types.isCollaborator(whole) ? whole : this.of(whole, named);
  }

  /** An answer that gets a name, as in `const foe = queue.next()`, was handed over to be used. */
  ofAnswer(call, named) {
    if (call.callee.type !== "MemberExpression") return undefined;
    const receiver = call.callee.object;
    if (this.types.isFluent(call)) return undefined;
    if (!this.types.isCollaborator(receiver)) return this.of(receiver, named);
    return named || this.types.isGeneric(call) ? undefined : receiver;
  }

  ofVariable(identifier) {
    const { references } = this.sourceCode.getScope(identifier);
    const variable = references.find((each) => each.identifier === identifier)?.resolved;
    const [binding] = variable?.identifiers ?? [];
    // A variable that is used before its declaration ends could lead back to itself.
    const isEarlier = binding && variable.defs[0].node.range[0] < identifier.range[0];
    return isEarlier && !isInside(identifier, binding.parent) ? this.ofBinding(binding) : undefined;
  }

  /** A name or a pattern on the left of `=`, or among the parameters. */
  ofBinding({ parent }) {
    if (parent.type === "VariableDeclarator") return parent.init && this.of(parent.init, true);
    if (parent.type === "AssignmentPattern") return this.ofBinding(parent);
    if (parent.type === "ArrayPattern") return this.ofBinding(parent);
    return parent.type === "Property" ? this.ofPartOf(sourceOf(parent.parent), true) : undefined;
  }
}

function isInside(node, declarator) {
  return declarator.type === "VariableDeclarator" && node.range[1] <= declarator.range[1];
}

/** What a pattern takes apart: the right side of `=`, or else the pattern, which has its type. */
function sourceOf(pattern) {
  return (pattern.parent.type === "VariableDeclarator" && pattern.parent.init) || pattern;
}

export const demeter = {
  meta: {
    type: "suggestion",
    schema: [],
    messages: {
      reach: "Law of Demeter: this reaches through {{owner}} to {{part}}. Tell {{owner}} instead.",
    },
  },
  create(context) {
    const types = new Types(context.sourceCode.parserServices);
    const owners = new Owners(types, context.sourceCode);
    function check(used, node) {
      const owner = types.isCollaborator(used) && owners.of(used);
      if (!owner) return;
      const data = { owner: types.nameOf(owner), part: types.nameOf(used) };
      if (data.owner !== data.part) context.report({ node, messageId: "reach", data });
    }
    return {
      MemberExpression: (node) => check(node.object, node.property),
      ObjectPattern: (node) => check(sourceOf(node), node),
    };
  },
};
