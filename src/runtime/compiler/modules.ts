/**
 * Imports and exports. An export is a getter, and each use of an import reads it, so that a change is seen everywhere.
 * Both are set up at the start of the first line. As under `tsc`, an import that is never used as a value loads nothing.
 */
import type {
  ExportNamedDeclaration,
  Identifier,
  ImportDeclaration,
  Node,
  StringLiteral,
} from '@babel/types';
import { msg } from '../../kernel/message';
import { FROM_SUFFIX } from '../../kernel/written-names';
import { isTypeScript } from './module-text';
import type { ModuleText, Pass } from './module-text';
import { isVariable, namesDeclaredBy, namesIn, scopeOf } from './scopes';
import { declarationIn, isFunction, isOnlyType, namesBoundBy } from './tree';

export interface Import {
  specifier: string;
  line: number;
}

/** Its code has the import's own name in it, since that is all that an exception's message has to go by. */
interface Binding {
  code: string;
  /** A function that gives back what it is given. */
  reader: string;
  declaration: string;
  from: Node;
}

function nameIn(node: Identifier | StringLiteral): string {
  return node.type === 'Identifier' ? node.name : node.value;
}

/** Without the call, a message would show a quoted name after a dot, with nothing to say where it ends. */
function member(holder: string, name: string): string {
  return /^[a-z_$][\w$]*$/i.test(name)
    ? `${holder}.${name}`
    : `${holder}[$teacup.same(${JSON.stringify(name)})]`;
}

/** Those that can hold state: a class can, in its static fields, and a plain function cannot. */
function variablesIn(statement: Node): string[] {
  const node = declarationIn(statement);
  if (node.type === 'ClassDeclaration') return namesBoundBy(node.id);
  if (node.type !== 'VariableDeclaration') return [];
  const isFixed = (value: Node | null | undefined): boolean =>
    node.kind === 'const' && !!value && isFunction(value);
  return node.declarations.flatMap(({ id, init }) => (isFixed(init) ? [] : namesBoundBy(id)));
}

export class Linker {
  /** All that the file names, even what it will not load. */
  readonly imports: Import[] = [];
  private readonly bindings = new Map<string, Binding>();
  private readonly holders = new Map<Node, string>();
  private readonly loaded = new Set<Node>();
  private readonly getters: string[] = [];
  private readonly statements: Node[];

  /** `read` gives the code that reads one of the file's own variables for an importer. */
  constructor(
    private readonly module: ModuleText,
    private readonly read = (name: string): string => name,
  ) {
    this.statements = module.program.body.filter((statement) => !isOnlyType(statement));
    for (const statement of this.statements) {
      if (!('source' in statement) || !statement.source) continue;
      this.note(statement.source);
      this.holders.set(statement, module.newName());
      if (statement.type === 'ImportDeclaration') this.bind(statement);
      else this.loaded.add(statement);
    }
  }

  readonly pass: Pass = (node, parents) => {
    const parent = parents.at(-1) as Node;
    if (node.type === 'Identifier') {
      if (this.bindings.has(node.name) && isVariable(node, parent) && scopeOf(node, parents) === parents[0])
        this.readImport(node, parent);
    } else if (node.type === 'CallExpression') {
      const { callee } = node;
      if (callee.type === 'Import')
        this.module.replace(callee.start!, callee.end!, '$teacup.later($teacupRequire)');
      if (callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require'))
        this.note(node.arguments[0]);
    } else if (/^(Import|Export\w+)Declaration$/.test(node.type)) {
      this.strip(node);
    }
  };

  /** Call after the pass. */
  prologue(): string {
    const loads = [...this.holders]
      .filter(([statement]) => this.loaded.has(statement))
      .map(([statement, holder]) => {
        const load = `const ${holder}=$teacupRequire(${JSON.stringify((statement as ImportDeclaration).source.value)});`;
        if (statement.type === 'ExportAllDeclaration')
          return `${load}$teacup.exportAll($teacupExports,${holder},'default');`;
        const bound = [...this.bindings.values()].filter(({ from }) => from === statement);
        return load + bound.map(({ declaration }) => declaration).join('');
      });
    const variables = this.statements.flatMap(variablesIn).map((name) => `${name}:()=>${name}`);
    return `$teacup.exportAll($teacupExports,{${this.getters}});${loads.join('')}$teacup.exposeModule({${variables}});`;
  }

  isImported(name: string): boolean {
    return this.statements.some(
      (one) => one.type === 'ImportDeclaration' && namesDeclaredBy(one).includes(name),
    );
  }

  /** Call after the pass. Null if what it comes from is not loaded. */
  codeOfImport(name: string): string | null {
    const binding = this.bindings.get(name);
    return binding && this.loaded.has(binding.from) ? binding.code : null;
  }

  private note(source: Node | undefined): void {
    if (source?.type === 'StringLiteral')
      this.imports.push({ specifier: source.value, line: source.loc!.start.line });
  }

  private bind(statement: ImportDeclaration): void {
    const { module } = this;
    const holder = this.holders.get(statement) as string;
    if (statement.specifiers.length === 0 || !isTypeScript(module.file)) this.loaded.add(statement);
    for (const specifier of statement.specifiers) {
      if ('importKind' in specifier && specifier.importKind === 'type') continue;
      const imported = specifier.type === 'ImportSpecifier' ? nameIn(specifier.imported) : 'default';
      const { name } = specifier.local;
      const isWhole = specifier.type === 'ImportNamespaceSpecifier';
      const alias = isWhole ? name : name + FROM_SUFFIX;
      const reader = name + module.newName();
      const rival = this.statements.find(
        (other) => other !== statement && namesDeclaredBy(other).includes(name),
      );
      if (rival)
        module.refuse(rival, msg('{name} is imported, so this file cannot declare it too.', { name }));
      this.bindings.set(name, {
        code: isWhole ? alias : member(alias, imported),
        reader,
        declaration: `const ${alias}=${holder},${reader}=$teacup.same;`,
        from: statement,
      });
    }
  }

  private use(name: string): string {
    const binding = this.bindings.get(name);
    if (binding) this.loaded.add(binding.from);
    return binding?.code ?? name;
  }

  private readImport(node: Identifier, parent: Node): void {
    let code = this.use(node.name);
    if (parent.type === 'ObjectProperty' && parent.shorthand) code = `${node.name}:${code}`;
    // Or the function would get its module as `this`.
    else if (/CallExpression$/.test(parent.type) && parent.start === node.start)
      code = `${this.bindings.get(node.name)!.reader}(${code})`;
    this.module.replace(node.start!, node.end!, code);
  }

  private export(name: string, code: string): void {
    this.getters.push(
      `get ${JSON.stringify(name)}(){return ${code.includes('.') || code.includes('[') ? code : this.read(code)}}`,
    );
  }

  private strip(statement: Node): void {
    const { module } = this;
    const declaration = declarationIn(statement);
    if (declaration === statement) {
      if (statement.type === 'ExportNamedDeclaration') this.exportList(statement);
      return module.replace(statement.start!, statement.end!, ';');
    }
    const names = namesDeclaredBy(statement);
    let head = ';';
    if (statement.type === 'ExportNamedDeclaration') {
      for (const name of names) this.export(name, name);
    } else {
      const [name = module.newName()] = names;
      this.export('default', name);
      if (names.length === 0) head = `;const ${name}=`;
      module.after(statement.end!, ';');
    }
    module.replace(statement.start!, declaration.start!, head);
  }

  private exportList(statement: ExportNamedDeclaration): void {
    const holder = this.holders.get(statement);
    for (const specifier of statement.specifiers) {
      const name = nameIn(specifier.exported);
      if (specifier.type !== 'ExportSpecifier') this.export(name, holder as string);
      else if (specifier.exportKind === 'type') continue;
      else if (holder) this.export(name, member(holder, nameIn(specifier.local)));
      else if (namesIn(this.module.program).includes(specifier.local.name))
        this.export(name, this.use(specifier.local.name));
    }
  }
}
