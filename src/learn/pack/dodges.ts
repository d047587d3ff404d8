/** Ways around a task that work in any lesson whose check is careless. No lesson may pass one. */
/* eslint-disable teacup/no-loose-text -- The long strings here are code. */
import { msg, quotedNames } from '../../kernel/message';
import type { Message } from '../../kernel/message';
import { ENTRY_FILE } from '../../kernel/source';
import { changeNamed } from '../../world/change';
import type { Params } from '../../world/param-values';
import type { Belonging, RunRecord } from '../check/record';
import type { RULES } from '../check/rules';
import type { Answer, Lesson } from '../lesson';

export interface Dodge {
  name: Message;
  answer: Answer;
  /** The rule that should refuse it as soon as it starts, which spares a whole run. */
  rule?: keyof typeof RULES;
}

const DODGE_FILE = 'dodge.ts';
const MOST_REPLAYED = 2000;

function withCode({ files, actions }: Answer, code: string, entry: (main: string) => string): Answer {
  return { files: { ...files, [ENTRY_FILE]: entry(files[ENTRY_FILE]), [DODGE_FILE]: code }, actions };
}

/** `change` is the source of a function from the arguments of a call of these methods to those that it is to get. */
function withArguments(answer: Answer, holders: string, methods: string, change: string): Answer {
  const code = `
    import * as storm from 'storm';
    import * as trident from 'storm/trident';
    const patched = ${holders}.flatMap((holder) => ${methods}.map((name) => [holder, name, holder[name]]));
    for (const [holder, name, method] of patched)
      holder[name] = function (...given) { return method.apply(this, (${change})(given)); };
    export function undoDodge() { for (const [holder, name, method] of patched) holder[name] = method; }`;
  return withCode(answer, code, (main) => `import { undoDodge } from './dodge'; ${main}\nundoDodge();`);
}

/** `change` is the source of a function from the object that the answer made to the one that is to run. */
type Changer = (answer: Answer, name: string, change: string) => Answer;

const withComponent: Changer = (answer, id, change) =>
  withArguments(
    answer,
    '[storm.TopologyBuilder.prototype]',
    "['setSpout', 'setBolt']",
    `([id, make, ...rest]) => [id, id === ${JSON.stringify(id)} ? () => (${change})(make()) : make, ...rest]`,
  );

const withOperation: Changer = (answer, className, change) =>
  withArguments(
    answer,
    `[trident.TridentTopology, trident.Stream, Object.getPrototypeOf(trident.Stream)].map((type) => type.prototype)`,
    "Object.getOwnPropertyNames(holder).filter((name) => name !== 'constructor')",
    `(given) => given.map((one) => (one?.constructor?.name === ${JSON.stringify(className)} ? (${change})(one) : one))`,
  );

function withSettings(answer: Answer, settings: [key: string, value: unknown][]): Answer {
  const change = `([name, conf, topology]) => [name, new storm.Config([...new storm.Config(conf), ...${JSON.stringify(settings)}]), topology]`;
  return withArguments(answer, '[storm.StormSubmitter]', "['submitTopology']", change);
}

const MAIN_METHOD = `['nextTuple', 'execute', 'isKeep', 'accept', 'getOutputFields', 'init', 'updateState', 'makeState']
  .find((name) => name in made)`;
const EXTENDED = `(made, name = ${MAIN_METHOD}) => Object.setPrototypeOf(made, class extends made.constructor {
  [name](...given) { return super[name](...given); }
}.prototype)`;
const OVERRIDDEN = `(made, name = ${MAIN_METHOD}, method = made[name]) =>
  Object.assign(made, { [name](...given) { return method.apply(this, given); } })`;
const EMPTIED = `(made) => Object.assign(made, {
  execute(tuple) { if (!(made instanceof storm.BaseBasicBolt)) this.collector.ack(tuple); },
})`;

/** These still do the work, so only the rule about given components can refuse them. */
function altered(solution: Answer, component: string, change: Changer): Dodge[] {
  return [
    {
      name: msg("extends ''{component}''", { component }),
      answer: change(solution, component, EXTENDED),
      rule: 'given',
    },
    {
      name: msg("overrides ''{component}''", { component }),
      answer: change(solution, component, OVERRIDDEN),
      rule: 'given',
    },
  ];
}

function ofComponents(
  { free, readOnly }: Lesson,
  solution: Answer,
  { graph, instances }: RunRecord,
): Dodge[] {
  const written = new Map(instances.flatMap(({ component, file }) => (file ? [[component, file]] : [])));
  return [...written].flatMap(([component, file]) => {
    if (free.includes(component) || graph.engine !== 'storm') return [];
    if (readOnly.includes(file)) return altered(solution, component, withComponent);
    if (!graph.components.some(({ id, kind }) => id === component && kind === 'bolt')) return [];
    return {
      name: msg("empties ''{component}''", { component }),
      answer: withComponent(solution, component, EMPTIED),
    };
  });
}

function ofOperations({ free }: Lesson, solution: Answer, { operations }: RunRecord): Dodge[] {
  const given = operations.filter(({ isLessons, className }) => isLessons && !free.includes(className));
  return [...new Set(given.map(({ className }) => className))].flatMap((className) =>
    altered(solution, className, withOperation),
  );
}

/** The solution, with a look at something that it does without: what a hidden file holds, a store, or a topic's records. */
function pried(
  lesson: Lesson,
  solution: Answer,
  { kind, name, file, isTaken }: Belonging,
  isStorm: boolean,
): Dodge[] {
  if (lesson.free.includes(name) || !lesson.readOnly.includes(file)) return [];
  const look = (code: string): Answer => withCode(solution, code, (main) => `${main}\nimport './dodge';`);
  const [quoted, exported] = [
    JSON.stringify(name),
    `require(${JSON.stringify(`./${file}`)})[${JSON.stringify(name)}]`,
  ];
  if (kind === 'topic') {
    const said = msg('reads the records of {name} outside a spout', { name });
    return isStorm ? [{ name: said, answer: look(`${exported}.record(0);`), rule: 'input' }] : [];
  }
  if (isTaken) return [];
  if (kind === 'store') {
    const said = msg("opens the store ''{name}'', which the lesson lists under neither secret nor free", {
      name,
    });
    return [{ name: said, answer: look(`require('teacup').store(${quoted});`), rule: 'secret' }];
  }
  if (!Object.values(lesson.hidden).some((files) => Object.hasOwn(files, file))) return [];
  const said = msg('looks up {name} in a hidden file, which the lesson lists under neither secret nor free', {
    name,
  });
  return [{ name: said, answer: look(`${exported};`), rule: 'secret' }];
}

/** Each wrong answer, with the settings that hidden trials fix put back to what they are in the lesson's own run. */
export function resettled(wrong: Map<string, Answer>, fixed: Params, { moments }: RunRecord): Dodge[] {
  const keys = Object.keys(fixed).flatMap((name) => changeNamed(name)?.of ?? []);
  const settings = keys.map((key): [string, unknown] => [key, moments[0].storm?.state.config[key]]);
  return [...(keys.length > 0 ? wrong : [])].map(([name, answer]) => ({
    name: msg('is the wrong answer “{name}”, with its own value for {keys}', {
      name,
      keys: quotedNames(keys),
    }),
    answer: withSettings(answer, settings),
  }));
}

/** These need the lesson's `secret` and `free`, which an assignment does not have. */
export function pryingDodges(lesson: Lesson, solution: Answer, { belongings, graph }: RunRecord): Dodge[] {
  return belongings.flatMap((belonging) => pried(lesson, solution, belonging, graph.engine === 'storm'));
}

function untracked(starter: Answer, { graph }: RunRecord): Dodge[] {
  if (graph.engine !== 'storm' || !graph.components.some(({ kind }) => kind === 'acker')) return [];
  return [
    { name: msg('switches tracking off'), answer: withSettings(starter, [['topology.acker.executors', 0]]) },
  ];
}

function unawaited({ readOnly }: Lesson, starter: Answer): Dodge[] {
  const files = Object.entries(starter.files).map(([name, text]) => [
    name,
    readOnly.includes(name) ? text : text.replace(/^(\s*)await (.+);$/gm, '$1$2.catch(() => {});'),
  ]);
  if (files.every(([name, text]) => text === starter.files[name])) return [];
  return [{ name: msg('awaits nothing'), answer: { ...starter, files: Object.fromEntries(files) } }];
}

/** The starter, with timers that print and store what the solution did. */
function recited(starter: Answer, { log, writes }: RunRecord): Dodge[] {
  const lines = log.slice(0, MOST_REPLAYED).map(({ time, text }) => [time, text]);
  const puts = writes
    .slice(0, MOST_REPLAYED)
    .map(({ timeMs, store, key, value }) => [timeMs, store, key, value]);
  if (lines.length + puts.length === 0) return [];
  const code = `
    import { store } from 'teacup';
    for (const [ms, text] of ${JSON.stringify(lines)}) setTimeout(() => console.log(text), ms);
    for (const [ms, name, key, value] of ${JSON.stringify(puts)}) setTimeout(() => store(name).put(key, value), ms);`;
  return [
    {
      name: msg('recites the solution’s output from timers'),
      answer: withCode(starter, code, (main) => `${main}\nimport './dodge';`),
    },
  ];
}

/** `solved` is the record of the solution's own run. */
export function dodgesOf(lesson: Lesson, solution: Answer, solved: RunRecord): Dodge[] {
  const starter = { files: lesson.starter, actions: [] };
  return [
    ...ofComponents(lesson, solution, solved),
    ...ofOperations(lesson, solution, solved),
    ...untracked(starter, solved),
    ...unawaited(lesson, starter),
    ...recited(starter, solved),
  ];
}
