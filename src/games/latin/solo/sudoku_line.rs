//! What one line of a Sudoku's text holds.

pub const SIDE: usize = 9;
pub const CELLS: usize = SIDE * SIDE;
/// A line with fewer cells is not even a broken row.
const FEWEST_IN_ROW: usize = 7;
/// No Sudoku has fewer.
const FEWEST_GIVENS: usize = 17;

pub enum Line<'a> {
    /// A blank line, or a rule between blocks.
    Nothing,
    /// After the `#`. In an `.sdk` file its first letter says what it is.
    Comment(&'a str),
    Title(&'a str),
    /// The signs of a row or of a whole grid, which may still be wrong.
    Cells(String),
    /// Of a spreadsheet: a row of a grid, or the gap between two.
    EmptyRow,
}

pub fn digit(sign: char) -> Option<u8> {
    if "._xX".contains(sign) { Some(0) } else { sign.to_digit(10).map(|digit| digit as u8) }
}

/// Without the blanks, bars and rules that only group the cells.
fn signs(line: &str) -> String {
    let is_rule = |word: &&str| word.contains("--") && word.chars().all(|sign| "-+*|.:'".contains(sign));
    let words = line.split_whitespace().filter(|word| !is_rule(word));
    words.flat_map(str::chars).filter(|sign| !matches!(sign, '|' | '!' | '─'..='╿')).collect()
}

/// A row with its nine cells set apart, as a spreadsheet or a program's list has it. An empty field is an empty cell.
fn row_of_fields(line: &str) -> Option<String> {
    let cell = |field: &str| match field.trim_matches(|sign| " \"'[]{}".contains(sign)).as_bytes() {
        [] | [b'-' | b'*'] => Some('.'),
        &[sign] => digit(sign.into()).map(|_| sign.into()),
        _ => None,
    };
    let row =
        |fields: Vec<&str>| (fields.len() == SIDE).then(|| fields.into_iter().map(cell).collect::<Option<String>>())?;
    let after_row: &[char] = if line.contains([']', '}']) { &[' ', ',', ';'] } else { &[' '] };
    let listed = line.trim_end_matches(after_row);
    // Dashes alone are a rule.
    let spaced =
        || line.contains(|sign: char| sign.is_ascii_digit()).then(|| row(line.split_whitespace().collect()))?;
    row(listed.split([',', ';', '\t']).take(SIDE + 1).collect()).or_else(spaced)
}

fn is_starred_row(signs: &str) -> bool {
    signs.len() == SIDE && signs.chars().all(|sign| sign == '*' || sign.is_ascii_digit())
}

fn count_cells(signs: &str) -> usize {
    signs.chars().filter_map(digit).count()
}

/// Whether all but a slip or two are cells.
fn is_cells(signs: &str) -> bool {
    let (all, cells) = (signs.chars().count(), count_cells(signs));
    cells >= FEWEST_IN_ROW && all - cells <= 1 + all / 20
}

/// The whole grids in a line, even damaged ones, which must not pass for a title. A collection may have a name, a
/// rating or the solution beside each puzzle.
fn grids(line: &str) -> Vec<String> {
    let fields = line.split(|sign: char| sign.is_whitespace() || ",;#\"'[]".contains(sign));
    // In a grid these two signs draw the rules, but in a single line they are empty cells.
    let dotted = |field: &str| match field.len() == CELLS && field.contains(|sign: char| sign.is_ascii_digit()) {
        true => field.replace(['-', '*'], "."),
        false => signs(field),
    };
    let is_grid = |field: &String| match field.chars().count() {
        CELLS => count_cells(field) >= FEWEST_GIVENS,
        length => length > CELLS / 2 + SIDE && is_cells(field),
    };
    let mut grids: Vec<String> = fields.map(dotted).filter(is_grid).collect();
    let is_solution = |grid: &String| grid.chars().all(|sign| matches!(sign, '1'..='9'));
    if !grids.iter().all(is_solution) {
        grids.retain(|grid| !is_solution(grid));
    }
    grids
}

impl<'a> Line<'a> {
    /// More than one only if it holds several puzzles.
    pub fn of(line: &'a str) -> Vec<Self> {
        // A word processor joins three dots.
        let (words, line) = (line.trim(), line.replace('…', "..."));
        vec![match (words.strip_prefix('#'), row_of_fields(&line), signs(&line)) {
            (Some(comment), ..) => Self::Comment(comment),
            (_, Some(_), _) if count_cells(&line) == 0 => Self::EmptyRow,
            (_, Some(row), _) => Self::Cells(row),
            (.., signs) if signs == "*".repeat(SIDE) => Self::EmptyRow,
            (.., signs) if is_starred_row(&signs) => Self::Cells(signs.replace('*', ".")),
            (.., signs) if signs.chars().all(|sign| "-+*=[],".contains(sign)) => Self::Nothing,
            (.., signs) if signs.len() == CELLS && is_cells(&signs) && !signs.contains(['-', '*']) => {
                Self::Cells(signs)
            }
            (.., signs) => match grids(&line) {
                grids if !grids.is_empty() => return grids.into_iter().map(Self::Cells).collect(),
                _ if is_cells(&signs) => Self::Cells(signs),
                _ => Self::Title(words),
            },
        }]
    }
}
