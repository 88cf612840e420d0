// Plays hint after hint until the board is solved, in any puzzle.
let hints = 0;
while (status("solved") !== "yes" && !isStopped()) {
    const serial = status("serial");
    send("hint apply");
    outln(status("hint"));
    if (status("serial") === serial) return "That hint makes no move, so the rest is left to you";
    hints++;
}
outln(`Followed ${hints} hint${hints === 1 ? "" : "s"}`);
