import { createSession } from '../session';
import { warmUpCompiler } from '../warm-up';
import { serveInSandbox } from './serve';

serveInSandbox(createSession);
warmUpCompiler();
