// A chunk that others take hundreds of things from hands them over as one list. A place in a list costs no name.

/** Each `a as b` or `a` between the braces of an import or an export, as a pair. */
export const bindingsIn = (list) =>
  list.split(',').map((binding) => {
    const [first, second = first] = binding.split(' as ');
    return [first, second];
  });

/** In place of an import of `wanted`: the shorter of two ways to take it from a list of `names`. */
export function takenFrom(list, names, wanted) {
  const bindings = bindingsIn(wanted).map(([name, local]) => [names.indexOf(name), local]);
  const byPlace = [];
  for (const [at, local] of bindings) byPlace[at] = local;
  const patterns = [`[${byPlace}]`, `{${bindings.map((binding) => binding.join(':'))}}`];
  const isEachOnce = byPlace.filter(Boolean).length === bindings.length;
  return `let${patterns[Number(!isEachOnce || patterns[0].length > patterns[1].length)]}=${list};`;
}

const withEnding = (code, ending) => code.replace(/\s*(\/\/# sourceMappingURL=.*)?\s*$/, (last) => `${ending}${last}`);

/** For rollup: lists the exports of the chunk with this name. Each column stays where it was, for the source maps. */
export const listed = (name) => ({
  name: 'listed',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
    const owner = chunks.find((chunk) => chunk.name === name);
    const from = `"./${owner.fileName.split('/').at(-1)}"`;
    const importOfOwner = new RegExp(`import\\{([^}]*)\\}from${from};`);
    const imported = chunks.flatMap(({ code }) => code.match(importOfOwner)?.[1] ?? []).flatMap(bindingsIn);
    const names = [...new Set(imported.map(([each]) => each))].sort();
    for (const chunk of chunks.filter(({ code }) => importOfOwner.test(code))) {
      const taken = chunk.code.replace(importOfOwner, (all, wanted) =>
        takenFrom('__list', names, wanted).padEnd(all.length),
      );
      chunk.code = withEnding(taken, `;import{__list}from${from};`);
    }
    // What only a dynamic import reads keeps its name.
    owner.code = owner.code.replace(/export\{([^}]*)\};/, (_, list) => {
      const exported = bindingsIn(list);
      const locals = Object.fromEntries(exported.map(([local, each]) => [each, local]));
      const kept = exported.filter(([, each]) => !names.includes(each)).map((binding) => binding.join(' as '));
      return `export let __list=[${names.map((each) => locals[each])}];export{${kept}};`;
    });
  },
});
