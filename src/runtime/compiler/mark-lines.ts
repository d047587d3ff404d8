/**
 * Statements that lead back to the source. `debugger` says which line it is on, and so does `throw`, since only an
 * `Error` has a stack. `catch` takes the compiler's names out of its exception.
 */
import type { Pass } from './module-text';

export const DEBUGGER_CALL = '$teacup.debugger(';

export const markLines: Pass = (node, _parents, module) => {
  if (node.type === 'ThrowStatement')
    module.surround(node.argument, ` $teacup.thrown(${module.placeOf(node)},(`, '))');
  else if (node.type === 'DebuggerStatement')
    module.replace(node.start!, node.end!, `${DEBUGGER_CALL}${module.placeOf(node)});`);
  else if (node.type === 'CatchClause' && node.param?.type === 'Identifier')
    module.after(node.body.start! + 1, `$teacup.restoreNames(${node.param.name});`);
};
