// The helpers that authors of Eterna's scripts know, and one more for pairs.
{
    const { fold, energyOfStruct, getPuzzleStructure } = globalThis;
    // Takes the function and the sequence in either order.
    const each = (method) => (first, second) => {
        const [action, sequence] = typeof first === "function" ? [first, second] : [second, first];
        return [...sequence][method]((base, index) => action(base, index)).join("");
    };
    const Lib = {
        bases: "AGCU",
        fold: (sequence) => fold(sequence),
        energyOfStruct,
        getStructure: getPuzzleStructure,
        replace: (sequence, index, base) => sequence.slice(0, index) + base + sequence.slice(index + 1),
        nextSequence: (sequence) => Lib.nextSequenceWithBases(sequence, Lib.bases),
        nextSequenceWithBases(sequence, bases) {
            let carried = 0;
            while (sequence[carried] === bases[bases.length - 1] && carried < sequence.length) carried++;
            const raised = carried < sequence.length ? bases[bases.indexOf(sequence[carried]) + 1] : "";
            return bases[0].repeat(carried) + raised + sequence.slice(carried + 1);
        },
        random: (from, to) => from + Math.floor(Math.random() * (to - from + 1)),
        randomSequence: (length) => Lib.randomSequenceWithBases(length, Lib.bases),
        randomSequenceWithBases: (length, bases) =>
            Array.from({ length }, () => bases[Lib.random(0, bases.length - 1)]).join(""),
        distance: (a, b) => (a.length === b.length ? [...a].filter((sign, index) => sign !== b[index]).length : -1),
        map: each("map"),
        filter: each("filter"),
        splitDefault: (text) => text.match(/(.)\1*/g) ?? [],
        join: (parts) => parts.join(""),
        partners(structure) {
            const [partners, open] = [Array(structure.length).fill(-1), []];
            [...structure].forEach((sign, index) => {
                if (sign === "(") open.push(index);
                if (sign === ")" && open.length > 0) {
                    partners[index] = open.pop();
                    partners[partners[index]] = index;
                }
            });
            return partners;
        },
    };
    globalThis.Lib = Lib;
}
