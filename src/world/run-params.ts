/** What a run can be given in place of the values in its code. */
import { msg, quotedNames, sentences } from '../kernel/message';
import type { Text } from '../kernel/message';
import { ProgramError } from '../kernel/source';
import { preview } from '../kernel/text';
import { changeName, changeNamed, isChangeName } from './change';
import type { Change } from './change';
import { asTypeOf, wrongType } from './param-values';
import type { Param, Params, ParamValue } from './param-values';

/** Deals out the given values as a program asks for them, and keeps note of what it asked for. */
export class RunParams {
  /** Each value that could be replaced, as the code has it. */
  private readonly offered = new Map<string, ParamValue>();
  private readonly refusals = new Map<string, Text>();
  private isSetting = (_key: string): boolean => false;

  /** Once `isSubmitted`, no parameter can be added. A worker starts that way, with the first evaluation's `values`. */
  constructor(
    private readonly given: Params = {},
    private isSubmitted = false,
  ) {}

  /** The program's own parameters. */
  get declared(): Param[] {
    return this.all.filter(({ name }) => !isChangeName(name));
  }

  /** Also its executors, rates and the like. */
  get all(): Param[] {
    return [...this.offered].map(([name, fallback]) => ({ name, fallback }));
  }

  /** What is in effect: every parameter of the program's own, and whatever else was given. */
  get values(): Params {
    const { given } = this;
    const used = [...this.offered].filter(([name]) => !isChangeName(name) || Object.hasOwn(given, name));
    return { ...given, ...Object.fromEntries(used.map(([name, own]) => [name, this.valueOf(name, own)])) };
  }

  param(name: string, fallback: ParamValue): ParamValue {
    const earlier = this.offered.get(name);
    if (earlier === undefined && this.isSubmitted && !Object.hasOwn(this.given, name)) {
      throw new ProgramError(
        msg('param() belongs at the top level of the program, so that it is known before the run starts.'),
      );
    }
    if (earlier !== undefined && earlier !== fallback) {
      throw new ProgramError(
        msg("The parameter ''{name}'' already has the default {earlier}.", {
          name,
          earlier: preview(earlier),
        }),
      );
    }
    this.offered.set(name, fallback);
    return this.valueOf(name, fallback);
  }

  /** The number given for one of the program's settings, if any. `own` is what the code says, or 0 for no number. */
  changed(what: Change['what'], of: string, own: number): number | undefined {
    const name = changeName({ what, of });
    this.offered.set(name, Number.isFinite(own) ? own : 0);
    return this.peek(name);
  }

  /** The same, by name, for what is too plentiful to be listed. */
  peek(name: string): number | undefined {
    return Object.hasOwn(this.given, name) ? this.read(name, 0) : undefined;
  }

  /** The keys of Storm's or Spark's config that were given values, as text. */
  settings(isKnown: (key: string) => boolean): [key: string, text: string][] {
    this.isSetting = isKnown;
    const prefix = changeName({ what: 'setting', of: '' });
    return Object.entries(this.given).flatMap(([name, value]): [string, string][] => {
      if (!name.startsWith(prefix) || !isKnown(name.slice(prefix.length))) return [];
      this.offered.set(name, value);
      return [[name.slice(prefix.length), String(value)]];
    });
  }

  /** Returns why each given value that has had no effect has had none. */
  submitted(): Text[] {
    this.isSubmitted = true;
    // The operations inside foreachRDD are not made until a batch runs.
    const later = changeName({ what: 'repartition', of: '' });
    const strays = Object.keys(this.given).filter(
      (name) => !this.offered.has(name) && !name.startsWith(later),
    );
    return [...this.refusals.values(), ...strays.map((name) => this.whyUnknown(name))];
  }

  private valueOf(name: string, fallback: ParamValue): ParamValue {
    return (Object.hasOwn(this.given, name) ? this.read(name, fallback) : undefined) ?? fallback;
  }

  private read<T extends ParamValue>(name: string, example: T): T | undefined {
    const value = asTypeOf(example, this.given[name]);
    if (value !== undefined) return value;
    this.refusals.set(name, wrongType(name, example, this.given[name]));
  }

  private whyUnknown(name: string): Text {
    const change = changeNamed(name);
    if (change?.what === 'setting')
      return msg("Teacup uses no setting ''{key}'' for this program.", { key: change.of });
    if (this.isSetting(name))
      return msg("''{key}'' is a setting, so its name here is ''{name}''.", {
        key: name,
        name: changeName({ what: 'setting', of: name }),
      });
    const offered = [...this.offered.keys()];
    const alike = offered.filter((other) => changeNamed(other)?.what === change?.what);
    // What looks like `executors:save` is more likely a slip for some such name than a parameter to be added.
    const known = !change && name.includes(':') ? offered : alike;
    return sentences(
      msg("The program has no ''{name}'' to set.", { name }),
      known.length > 0 && msg('It has {known}.', { known: quotedNames(known) }),
      alike.length === 0 &&
        !name.includes(':') &&
        msg("To give it one, write param(''{name}'', …) at its top level.", { name }),
    );
  }
}
