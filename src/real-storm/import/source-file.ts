/** The files that an import is given, and how to tell their kinds apart whatever their names. */
import { MessageError } from '../../kernel/language';
import type { Text } from '../../kernel/message';

export interface SourceFile {
  name: string;
  text: string;
}

/** Storm UI's replies for the largest topology that Teacup can run come to a few MB. */
export const MOST_FILE_BYTES = 20 * 1024 * 1024;

export const FLUX_EXTENSIONS = ['.yaml', '.yml', '.flux', '.properties'];

/** Why files cannot be imported. */
export class ImportError extends MessageError {
  constructor(
    cause: Text,
    readonly file: string | null = null,
    readonly line: number | null = null,
  ) {
    super(cause);
  }
}

export const WEB_PAGE = /^\s*<[!?a-z]|<(!doctype html|html)[\s>]/i;

const TOPOLOGY_PAGE_KEY = /"topologyStats"\s*:/;

const TEACUP_DOWNLOAD = /"format"\s*:\s*"teacup-/;
const YAML_SECTION = /^(spouts|bolts|includes|topologySource):/m;
const JSON_SECTION = /"(spouts|bolts|includes|topologySource)"\s*:/;
const REPLY_KEY =
  /"(topologyStats|executorStats|boltId|spoutId|assignedGenericResources|:inputs|:link|:capacity)"\s*:|^\s*(\{\s*"(error|errorMessage|throws|topologies)"\s*:|HTTP\/\d)/;

/** A reply may be a bad one, such as a login page, which is then refused with its cause. A download is Teacup's own. */
export function kindOf({ name, text }: SourceFile): 'flux' | 'reply' | 'download' | null {
  if (TEACUP_DOWNLOAD.test(text)) return 'download';
  const hasSections = YAML_SECTION.test(text) || (JSON_SECTION.test(text) && /"className"\s*:/.test(text));
  const isReply = REPLY_KEY.test(text) || (!/^\s*\{/.test(text) && WEB_PAGE.test(text.slice(0, 2000)));
  if (isReply && (!hasSections || TOPOLOGY_PAGE_KEY.test(text))) return 'reply';
  return hasSections || FLUX_EXTENSIONS.some((ending) => name.toLowerCase().endsWith(ending)) ? 'flux' : null;
}
