/** The wanted nodes of a syntax tree. It looks inside a node only if `looksInto` says so, and never at a property's name. */
export function* nodesIn(node, isWanted, looksInto = (each) => !isWanted(each)) {
  if (typeof node?.type !== 'string') return;
  if (isWanted(node)) yield node;
  for (const [name, part] of looksInto(node) ? Object.entries(node) : [])
    if (name !== 'key') for (const child of [part].flat()) yield* nodesIn(child, isWanted, looksInto);
}
