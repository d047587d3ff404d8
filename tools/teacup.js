/** The `teacup` command in a checkout. */
import { ensure } from './ensure.js';

const NEEDS_NO_APP = /^(run|sweep|break|export|import|check|pack|translate|help|-h|--help|-V|--version)$/;
const serves = !process.argv.slice(2).some((word) => NEEDS_NO_APP.test(word));
await ensure('cli', ...(serves ? ['app'] : []));
// npm runs a script at the package's root, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/teacup.js');
