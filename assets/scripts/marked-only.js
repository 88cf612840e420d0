// Changes only the bases that you marked with Ctrl+click, to get as near to a solution as they allow.
// @game rna
const locks = getLockedBases();
const marked = [...getClickedBases()].flatMap((mark, place) => (mark === "x" && locks[place] === "o" ? [place] : []));
if (marked.length === 0) return "Mark some unlocked bases first, with Ctrl+click or the Mark brush";

const partners = Lib.partners(getStructure(0));
const mates = { A: "U", C: "G", G: "CU", U: "AG" };
const pick = (items) => items[Lib.random(0, items.length - 1)];

// Among sequences with as many faults, the one with fewer impossible pairs, then with the smaller gap, is nearer.
function cost(sequence) {
    const faults = countFaults(sequence);
    const isImpossible = (other, place) => other > place && !mates[sequence[place]].includes(sequence[other]);
    const impossible = partners.filter(isImpossible);
    return faults === 0 ? 0 : faults + 4 * impossible.length + Math.min(energyGap(sequence, 0), 20) / 10;
}

let best = getBeginSequence();
let least = cost(best);
function offer(sequence) {
    const nextCost = cost(sequence);
    if (nextCost < least) applyToPuzzle(sequence);
    if (nextCost <= least) [best, least] = [sequence, nextCost];
}

if (marked.length <= 6) {
    // Few enough to try every combination.
    const start = best;
    let letters = "A".repeat(marked.length);
    for (let left = 4 ** marked.length; left > 0 && least > 0 && !isStopped(); left--) {
        const sequence = marked.reduce((bases, place, index) => Lib.replace(bases, place, letters[index]), start);
        if (cost(sequence) < least) offer(sequence);
        letters = Lib.nextSequence(letters);
    }
} else {
    for (let left = 300 * marked.length; left > 0 && least > 0 && !isStopped(); left--) {
        let sequence = best;
        do {
            const [place, base] = [pick(marked), pick(Lib.bases)];
            sequence = Lib.replace(sequence, place, base);
            if (marked.includes(partners[place])) sequence = Lib.replace(sequence, partners[place], pick(mates[base]));
        } while (Math.random() < 0.5);
        offer(sequence);
    }
}
outln(least === 0 ? "Solved" : `Faults left: ${countFaults()}`);
