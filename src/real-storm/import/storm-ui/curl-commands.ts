const USUAL = { base: 'http://localhost:8080', id: 'TOPOLOGY_ID' };

/** Leaves nothing that a shell would act on between double quotes. */
function escaped(text: string): string {
  return text.replace(/[^\w%./:[\]-]/g, (mark) =>
    mark < '\x80' ? `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}` : mark,
  );
}

/** `typed` is the address of one of a topology's pages in Storm UI, or of Storm UI itself, or only the topology's id. */
function placeOf(typed: string): { base: string; id: string } {
  if (!typed) return USUAL;
  if (!/[/:]/.test(typed)) return { ...USUAL, id: typed };
  const address = /^https?:\/\//i.test(typed) ? typed : `http://${typed}`;
  if (!URL.canParse(address)) return USUAL;
  const { origin, pathname, searchParams } = new URL(address);
  const [path, rest = ''] = pathname.split('/api/v1/topology/');
  const id = searchParams.get('topology_id') ?? searchParams.get('id') ?? rest.split('/')[0];
  return { base: origin + path.replace(/\/([^/]*\.html)?$/, ''), id: id || USUAL.id };
}

/** They ask for the last ten minutes, which is what Storm UI's capacity covers. */
export function curlCommands(typed: string): string {
  const { base, id } = placeOf(typed.trim());
  const address = `${escaped(base)}/api/v1/topology/${escaped(id)}`;
  return [
    `curl -o topology.json "${address}?window=600"`,
    `curl -o visualization.json "${address}/visualization"`,
  ].join('\n');
}
