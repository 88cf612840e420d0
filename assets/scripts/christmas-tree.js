// Makes every pair of the target GC.
// @game rna
const bases = [...getBeginSequence()];
const locks = getLockedBases();
const mates = { G: "C", C: "G", A: "U", U: "A" };

Lib.partners(getStructure(0)).forEach((partner, place) => {
    if (partner < place) return;
    if (locks[place] === "x") {
        bases[partner] = mates[bases[place]];
    } else if (locks[partner] === "x") {
        bases[place] = mates[bases[partner]];
    } else if (!["GC", "CG"].includes(bases[place] + bases[partner])) {
        // An uneven pattern keeps helices from trading partners.
        [bases[place], bases[partner]] = (place * place) % 7 < 2 ? "GC" : "CG";
    }
});
applyToPuzzle(bases.join(""));
