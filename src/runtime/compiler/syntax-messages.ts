/** Babel speaks only English, so the mistakes that people commonly make are messages here, in Babel's own words. */
import { msg } from '../../kernel/message';
import type { Message } from '../../kernel/message';

/** Null for a rarer mistake. `details` holds the token or the name in question. */
export function syntaxMessage(reasonCode: string, details: Record<string, string>): Message | null {
  switch (reasonCode) {
    case 'UnexpectedToken':
      return details.expected
        ? msg('Unexpected token, expected "{expected}".', { expected: details.expected })
        : msg('Unexpected token.');
    case 'InvalidOrUnexpectedToken':
      return msg("Unexpected character ''{character}''.", { character: details.unexpected });
    case 'UnexpectedKeyword':
    case 'UnexpectedReservedWord':
      return msg("Unexpected keyword ''{word}''.", { word: details.keyword ?? details.reservedWord });
    case 'MissingSemicolon':
      return msg('Missing semicolon.');
    case 'UnterminatedString':
    case 'UnterminatedTemplate':
      return msg('Unterminated string. Its closing quote is missing.');
    case 'UnterminatedComment':
      return msg('Unterminated comment.');
    case 'UnterminatedRegExp':
      return msg('Unterminated regular expression.');
    case 'VarRedeclaration':
      return msg("Identifier ''{name}'' has already been declared.", { name: details.identifierName });
    case 'InvalidPrivateFieldResolution':
      return msg('Private name {name} is not defined.', { name: `#${details.identifierName}` });
    case 'DeclarationMissingInitializer':
      return msg('This declaration needs a value, written after =.');
    case 'InvalidLhs':
      return msg('Only a variable or a field can be given a value.');
    case 'InvalidCoverInitializedName':
      return msg('In an object, a field is written with a colon, and not with =.');
    case 'NumberIdentifier':
      return msg('A name cannot come directly after a number.');
    case 'IllegalReturn':
      return msg('A return must be inside a function.');
    case 'IllegalBreakContinue':
      return msg('This break or continue is not inside the loop that it would leave.');
    case 'UnexpectedImportExport':
      return msg('An import or export must be at the top level of its file.');
    case 'NoCatchOrFinally':
      return msg('Missing catch or finally clause.');
    default:
      return null;
  }
}
