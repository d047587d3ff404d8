import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { problemOf, problemText } from '../../kernel/source';
import { readData } from './read-data';
import { summarise } from './summary';

function read(text, file = 'a.csv') {
  try {
    const { value, warnings } = readData(file, text);
    return { value, said: warnings.map(problemText).join('\n') };
  } catch (error) {
    return { refusal: problemText(problemOf(error)) };
  }
}

const ROWS = [
  { id: '007', city: 'Zürich, CH', km: 1234.5, paid: true },
  { id: '12', city: 'Oslo', km: -3, paid: false },
];
const CLEAN = 'id,city,km,paid\n007,"Zürich, CH",1234.5,true\n12,Oslo,-3,false\n';

describe('a table as a spreadsheet or a person saves it gives the same rows:', () => {
  test.each([
    ['clean', CLEAN],
    ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['CR and no last line end', CLEAN.trim().replaceAll('\n', '\r')],
    ['accents apart', CLEAN.normalize('NFD')],
    ['semicolons and decimal commas', 'id;city;km;paid\n007;Zürich, CH;1.234,5;TRUE\n12;Oslo;-3;FALSE'],
    ['spaces between thousands', 'id;city;km;paid\n007;Zürich, CH;1 234,5;True\n12;Oslo;−3;False'],
    ['tabs', 'id\tcity\tkm\tpaid\n007\tZürich, CH\t1,234.50\ttrue\n12\tOslo\t-3.0\tfalse'],
    [
      'a line that names the separator',
      'sep=|\nid|city|km|paid\n007|Zürich, CH|1.2345E+03|true\n12|Oslo|-3|false',
    ],
    [
      'spaces around cells',
      'id , city, km, paid \n007, "Zürich, CH" , 1234.5, true\n  \n12, Oslo, -3, "false" ',
    ],
    [
      'empty rows and columns',
      ',,,,,\n,id,city,km,paid,\n,007,"Zürich, CH",1234.5,true,\n,,,,,\n,12,Oslo,-3,false,\n,,,,,',
    ],
  ])('%s', (_, text) => expect(read(text)).toEqual({ value: ROWS, said: '' }));

  test.each([
    [`Rides in May,,,\n,,,\n${CLEAN}`, 'a.csv:3: The column names are taken from line 3'],
    [`Exported,2026-05-04\nRows,2\n\n${CLEAN}`, 'from line 4'],
    [`Who,,How far,\n${CLEAN}`, 'from line 2'],
    [`${CLEAN}Total,,1231.5,\n`, "a.csv:4: The last row, 'Total', is left out"],
    [CLEAN.replace('\n', '\n,,km,\n'), 'a.csv:2: This row is left out'],
    [CLEAN.replace('\n', '\n,,-,\n'), 'a.csv:2: This row is left out'],
    [
      CLEAN.replace(/^.*\n(.*\n)/, (all, row) => `${all}\uFEFF${all.replace(row, '')}`),
      'a.csv:3: Rows like this one',
    ],
    [`${CLEAN}# end\n`, 'a.csv:4: Lines like this one'],
  ])('and what is left out is named: %j', (text, said) => {
    expect(read(text)).toEqual({ value: ROWS, said: expect.stringContaining(said) });
  });

  test('whatever text its cells hold', () => {
    const word = fc.string({ unit: fc.constantFrom(...'ab,;"\n\t |茶') }).map((text) => `x${text}x`);
    const rows = fc.array(fc.record({ name: word, note: word, n: fc.integer() }, { noNullPrototype: true }), {
      minLength: 1,
    });
    fc.assert(
      fc.property(rows, fc.constantFrom(',', ';', '\t'), fc.boolean(), (value, delimiter, quotes) => {
        expect(read(Papa.unparse(value, { delimiter, quotes }))).toEqual({ value, said: '' });
      }),
      { seed: 17, numRuns: 300 },
    );
  });
});

test.each([
  ['7|007', ['7', '007'], ''],
  ['1|12345678901234567', ['1', '12345678901234567'], ''],
  ['+4712345678|+4787654321', ['+4712345678', '+4787654321'], ''],
  ['0|0.5||-0.25', [0, 0.5, null, -0.25], ''],
  ['(2.5)|3-|１２．５', [-2.5, -3, 12.5], ''],
  ['(212)|(415)', ['(212)', '(415)'], ''],
  ['1.234|5', [1.234, 5], ''],
  ['1,234|1,234,567', [1234, 1234567], ''],
  ['192.168.100.200|10.100.100.100', ['192.168.100.200', '10.100.100.100'], 'is kept as text'],
  ['2026-05-04|2026-05-05', ['2026-05-04', '2026-05-05'], ''],
  ['NA|SE', ['NA', 'SE'], ''],
  ['1,234|5', ['1,234', '5'], "a.csv:2: 'v' is kept as text, because '1,234' could have either"],
  ['1,5|2', [1.5, 2], 'read as decimal points'],
  ['1|n/a|#DIV/0!', [1, null, null], "a.csv:3: 'v' holds numbers, so 'n/a'"],
  ['1|2|about 3', ['1', '2', 'about 3'], "a.csv:4: 'v' is kept as text, because 'about 3'"],
  ['$1.50|$2.00', ['$1.50', '$2.00'], "because '$1.50' is not a plain number"],
  ['1.5|2,5', ['1.5', '2,5'], "because '2,5'"],
])('the column %s', (cells, values, said) => {
  const result: any = read(
    `k,v\n${cells
      .split('|')
      .map((cell) => `x,"${cell}"`)
      .join('\n')}`,
  );
  expect(result.value.map(({ v }) => v)).toEqual(values);
  expect(result.said).toEqual(said && expect.stringContaining(said));
});

test("between semicolons, 1.234 is read as the file's other numbers say", () => {
  expect(read('a;b\n1.234;0,5').value).toEqual([{ a: 1234, b: 0.5 }]);
  expect(read('a;b\n1.234;0.5').value).toEqual([{ a: 1.234, b: 0.5 }]);
  expect(read('a;b\n1.234;5')).toEqual({
    value: [{ a: '1.234', b: 5 }],
    said: expect.stringContaining("'1.234'"),
  });
});

test('odd but sound tables', () => {
  expect(read('a,b\n').value).toEqual([]);
  expect(read('tags\nred|green\nblue|red').value).toEqual([{ tags: 'red|green' }, { tags: 'blue|red' }]);
  expect(read(',a\n0,x').value).toEqual([{ column1: 0, a: 'x' }]);
  expect(read('a,b\nNA,NA\n1,2\n3,4').value).toHaveLength(3);
  expect(read('a,b\nx,y\n\nz,w\nq,r').value).toHaveLength(3);
  expect(read('a,b\nx,\n\nz,w\nq,r').value).toHaveLength(3);
  expect(read('a,b,c\nx,y,z\n1,2')).toMatchObject({
    value: [{}, { c: '' }],
    said: expect.stringContaining('a.csv:3'),
  });
  expect(Object.entries((read('__proto__,a\n1,2').value as any)[0])[0]).toEqual(['__proto__', 1]);
});

test('JSON keeps its values, and digits that a number would lose', () => {
  expect(read('{"a": ["007", 1e30, null], /* note */ "b": {},}', 'a.json').value).toEqual({
    a: ['007', 1e30, null],
    b: {},
  });
  expect(read('{"id":1}\n\n{"id":9007199254740993}\n', 'a.jsonl')).toEqual({
    value: [{ id: 1 }, { id: '9007199254740993' }],
    said: expect.stringContaining('a.jsonl:3: 9007199254740993'),
  });
});

test.each([
  ['a.csv', ' \n', 'a.csv:1: The file is empty.'],
  ['a.csv', 'a\0,\0b\0', 'not UTF-8'],
  ['a.csv', 'a,b\n"x\ny",1\n1,2,3\n4,5', 'a.csv:4: This row has 3 cells'],
  ['a.csv', 'a,b\n1,2\n"open,2\n3,4', 'a.csv:3: A cell that begins with a quote'],
  ['a.csv', 'a,a\n1,2', "Two columns are named 'a'"],
  ['a.csv', '1,2\n3,4', 'add a line of names'],
  ['a.json', '[\n1,\noops]', "a.json:3: This is not valid JSON, from 'oops]' on."],
  ['a.json', '[1,', 'ends too soon'],
  ['a.json', '{}\n{}', 'a.json:2: A second value'],
  ['a.json', '['.repeat(100_000), 'nested at most'],
  ['a.jsonl', '[\n{}\n]', 'a.jsonl:1: The line ends before'],
])('%s is refused at its line (%#)', (file, text, cause) =>
  expect(read(text, file).refusal).toContain(cause),
);

test('a summary has the type of the contents, and a column to replay by', () => {
  expect(summarise('a.csv', 'id,start time,km\n01,2026-05-04 07:00,\n02,2026-05-04 07:01,2')).toMatchObject({
    type: 'Array<{ id: string; "start time": string; km: number | null }>',
    table: { rows: 2, columns: 3, timeField: 'start time' },
  });
  expect(summarise('a.jsonl', '{"a":[1]}\n{"a":[],"b":true}')).toMatchObject({
    type: 'Array<{ a: Array<number>; b?: boolean }>',
  });
  expect(inEnglish((summarise('a.json', '') as any).problem.message)).toBe('The file is empty.');
});
