// Tries every combination of bases in turn, and shows the best so far.
// @game rna
const bases = [...getBeginSequence()];
const locks = getLockedBases();
const partners = Lib.partners(getStructure(0));
const fits = (place, base) => locks[place] === "o" || bases[place] === base;

// An odometer with a wheel for each pair of the target, and slower ones for the unpaired bases.
const wheels = [];
partners.forEach((partner, place) => {
    if (partner > place) {
        const pairs = ["GC", "CG", "AU", "UA", "GU", "UG"];
        const faces = pairs.filter((pair) => fits(place, pair[0]) && fits(partner, pair[1]));
        wheels.unshift({ places: [place, partner], faces, at: 0 });
    } else if (partner < 0) {
        wheels.push({ places: [place], faces: [...Lib.bases].filter((base) => fits(place, base)), at: 0 });
    }
});

function advance() {
    return wheels.some((wheel) => (wheel.at = (wheel.at + 1) % wheel.faces.length) > 0);
}

let fewest = countFaults();
let tried = 0;
let more = true;
while (more && fewest > 0 && !isStopped()) {
    for (const { places, faces, at } of wheels) places.forEach((place, end) => (bases[place] = faces[at][end]));
    const sequence = bases.join("");
    const faults = countFaults(sequence);
    tried++;
    if (faults < fewest) {
        fewest = faults;
        applyToPuzzle(sequence);
        outln(`Try ${tried}: faults down to ${faults}`);
    }
    more = advance();
}
outln(`${fewest === 0 ? "Solved" : more ? "Stopped" : "No solution"} after ${tried} tries`);
