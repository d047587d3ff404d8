/**
 * Only for programs that use Spark, where a task must work on a copy of the driver's variables. A variable that an
 * inner function uses gets a companion, made beside it, and the inner function goes through that:
 *
 *     let total = 0; rdd.foreach((n) => print(total));
 *     const total$teacup1 = $teacup.variable(); let total = 0; rdd.foreach((n) => print(total$teacup1(total)));
 *
 * `spark/variables/task-variables.ts` has what these calls do.
 */
import type { Class, Identifier, MemberExpression, Node, OptionalMemberExpression } from '@babel/types';
import type { ModuleText, Pass } from './module-text';
import { isVariable, scopeOf } from './scopes';
import { bindsThis, isFunction } from './tree';

/** A file has these without declaring them, and can keep things in them. */
const GIVEN = ['globalThis', 'self', 'exports', 'module'];
const TRANSPARENT = /^(ParenthesizedExpression|TS(As|Satisfies|NonNull)Expression|TSTypeAssertion)$/;

/** Whether `child` runs later than the code around `node`, and so perhaps in a task. */
function defers(node: Node, child: Node): boolean {
  const isKey = 'key' in node && node.key === child;
  return !isKey && (isFunction(node) || bindsThis(node));
}

/** The place in `path` of the outermost node that is the last one in brackets or with a type. */
function bare(path: readonly Node[]): number {
  let depth = path.length - 1;
  while (TRANSPARENT.test(path[depth - 1].type)) depth--;
  return depth;
}

/** `path` runs from the program down to the node that is asked about. */
function isAssigned(path: readonly Node[]): boolean {
  const depth = bare(path);
  const [node, parent] = [path[depth], path[depth - 1]];
  if (/^(Assignment(Expression|Pattern)|For(In|Of)Statement)$/.test(parent.type))
    return 'left' in parent && parent.left === node;
  if (parent.type === 'ObjectProperty')
    return parent.value === node && path[depth - 2].type === 'ObjectPattern';
  if (parent.type === 'UnaryExpression') return parent.operator === 'delete';
  return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type);
}

/** Whether it begins the name after a `new`, where a call would need brackets. */
function followsNew(path: readonly Node[]): boolean {
  let depth = path.length - 1;
  while (
    /^(MemberExpression|TSNonNullExpression)$/.test(path[depth - 1].type) &&
    path[depth - 1].start === path[depth].start
  )
    depth--;
  const parent = path[depth - 1];
  return parent.type === 'NewExpression' && parent.callee === path[depth];
}

function isCalled(node: Node, parent: Node): boolean {
  return /CallExpression$/.test(parent.type) && 'callee' in parent && parent.callee === node;
}

function privateMembersOf({ body }: Class): (Node & { key: { id: Identifier } })[] {
  return body.body.filter(
    (member) => member.type === 'ClassPrivateProperty' || member.type === 'ClassPrivateMethod',
  );
}

export class Captures {
  /** For each node that is to declare companions, their names by the variables' own. */
  private readonly companions = new Map<Node, Map<string, string>>();

  constructor(private readonly module: ModuleText) {}

  /** It must come after `countSteps` and before `lowerAsync`. */
  readonly pass: Pass = (node, parents) => {
    if (node.type === 'Identifier') this.identifier(node, parents);
    else if (node.type === 'ThisExpression')
      this.capture(node, parents, parents.findLastIndex(bindsThis), 'this');
    else if (node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression')
      this.member(node, parents);
    else if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') this.describe(node);
    if (node.type !== 'Program' && this.companions.has(node)) this.declareIn(node);
  };

  readonly readExport = (name: string): string => `${this.companion(this.module.program, name)}(${name})`;

  /** Call after the pass. */
  prologue(): string {
    return this.declaration(this.module.program);
  }

  /** Call after the pass. Gives code that reads a variable as the running task would, without making it a copy. */
  peek(scope: Node, name: string): string {
    const companion = this.companions.get(scope)?.get(name);
    return companion ? `$teacup.peek(${companion},${name})` : name;
  }

  private identifier(node: Identifier, parents: readonly Node[]): void {
    const parent = parents[parents.length - 1];
    if (!isVariable(node, parent) || (isFunction(parent) && 'id' in parent && parent.id === node)) return;
    const scope = scopeOf(node, parents) ?? (GIVEN.includes(node.name) ? parents[0] : undefined);
    // An import is read through the companion in the file that exports it.
    const isImport = (): boolean =>
      this.module.program.body.some(
        (one) =>
          one.type === 'ImportDeclaration' && one.specifiers.some(({ local }) => local.name === node.name),
      );
    if (scope && !(scope === parents[0] && isImport()))
      this.capture(node, parents, parents.indexOf(scope), node.name);
  }

  /** `depth` is the place in `parents` of the node that the variable belongs to. */
  private capture(node: Node, parents: readonly Node[], depth: number, name: string): void {
    if (depth === -1) return;
    const path = [...parents, node];
    const [scope, within] = path.slice(depth);
    if (!parents.some((one, at) => at > depth && defers(one, path[at + 1]))) return;
    // In a function's parameters or the head of a loop, there is nowhere to declare a companion.
    const hasRoom = 'body' in scope && !Array.isArray(scope.body) ? scope.body === within : true;
    if (!hasRoom || /^(ClassExpression|TSEnumDeclaration)$/.test(scope.type)) return;
    const companion = this.companion(scope, name);
    if (isAssigned(path))
      this.module.surround(
        node,
        `$teacup.place(${companion},()=>`,
        `,($teacupValue)=>${name}=$teacupValue).value`,
      );
    else this.call(path, `${companion}(`, ')');
    const property = parents.at(-1)?.type === 'AssignmentPattern' ? parents.at(-2) : parents.at(-1);
    if (property?.type === 'ObjectProperty' && property.shorthand && property.start === node.start)
      this.module.before(node.start!, `${name}:`);
  }

  private member(node: MemberExpression | OptionalMemberExpression, parents: readonly Node[]): void {
    const { object, property } = node;
    const path = [...parents, node];
    const called = isCalled(node, parents[parents.length - 1]);
    if (object.type === 'Super') return;
    if (property.type === 'PrivateName') return this.privateField(path, property.id.name, called);
    if (node.type === 'OptionalMemberExpression') return;
    if (called && !node.computed && property.type === 'Identifier' && property.name === 'bind')
      this.module.surround(object, '$teacup.binding(', ')');
    else if (isAssigned(path) && parents.some(isFunction))
      this.module.surround(object, '$teacup.assignee(', ')');
  }

  private privateField(path: readonly Node[], name: string, called: boolean): void {
    const node = path[path.length - 1] as MemberExpression | OptionalMemberExpression;
    const declared = path
      .flatMap((one) =>
        one.type === 'ClassDeclaration' || one.type === 'ClassExpression' ? privateMembersOf(one) : [],
      )
      .findLast(({ key }) => key.id.name === name);
    if (declared?.type !== 'ClassPrivateProperty') return;
    const id = JSON.stringify(`${this.module.file}:${declared.start}`);
    const access = `,${id},(it)=>it.#${name},(value,it)=>it.#${name}=value)`;
    const dot = node.type === 'OptionalMemberExpression' ? '?.' : '.';
    this.module.replace(node.object.end!, node.end!, `${access}${dot}${called ? 'bound' : 'value'}`);
    this.call(path, '$teacup.privatePlace(', '');
  }

  private describe(node: Class): void {
    if (privateMembersOf(node).some((member) => !('static' in member && member.static)))
      this.module.after(node.body.start! + 1, 'static{$teacup.notePrivateMembers(this)}');
  }

  private call(path: readonly Node[], before: string, after: string): void {
    const [open, close] = followsNew(path) ? '()' : ['', ''];
    this.module.surround(path[path.length - 1], open + before, after + close);
  }

  private companion(scope: Node, name: string): string {
    const names = this.companions.get(scope) ?? new Map<string, string>();
    this.companions.set(scope, names);
    const companion = names.get(name) ?? name + this.module.newName();
    names.set(name, companion);
    return companion;
  }

  private declaration(scope: Node): string {
    const names = [...(this.companions.get(scope)?.values() ?? [])];
    return names.map((name) => `const ${name}=$teacup.variable();`).join('');
  }

  private declareIn(scope: Node): void {
    const { module } = this;
    const declaration = this.declaration(scope);
    if (scope.type === 'BlockStatement' || scope.type === 'StaticBlock')
      return module.after(module.find(/\{/, scope.start!) + 1, declaration);
    if (scope.type === 'SwitchStatement') return module.surround(scope, `{${declaration}`, '}');
    if (scope.type === 'ClassProperty' || scope.type === 'ClassPrivateProperty')
      return module.surround(scope.value as Node, `(()=>{${declaration}return(`, ')})()');
    const { body } = scope as { body: Node };
    if (body.type === 'BlockStatement') return module.after(body.start! + 1, declaration);
    if (scope.type !== 'ArrowFunctionExpression') return module.surround(body, `{${declaration}`, '}');
    module.surround(body, `{${declaration}return(`, ')}');
    // The passes that follow must know that it has a block now.
    scope.body = { type: 'BlockStatement', start: body.start, end: body.end, body: [], directives: [] };
  }
}
