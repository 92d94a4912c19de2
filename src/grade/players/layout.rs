//! How a program lays out a listing. It is learned from one listing whose players are known, and
//! then sees past headings, counts, row numbers and labels in any other.

/// The IDs, x and y of three players. No two numbers are alike, and all orders agree.
pub const SAMPLE: [[i64; 3]; 3] = [[61, 14, 47], [72, 25, 58], [83, 36, 69]];
pub const SAMPLE_BOARD: i64 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The places of the first player's numbers, among all those of a listing.
    id: usize,
    cell: Option<(usize, usize)>,
    /// How many numbers each player takes.
    period: usize,
    /// How many belong to no player.
    others: usize,
}

impl Layout {
    /// From the numbers in a listing of `SAMPLE`, in whatever order it has the players.
    pub fn learn(numbers: &[i64]) -> Option<Layout> {
        let places = |field: usize| {
            let place =
                |player: &[i64; 3]| numbers.iter().position(|number| number.abs() == player[field]);
            let mut places: Vec<usize> = SAMPLE.iter().map(place).collect::<Option<_>>()?;
            places.sort_unstable();
            let period = places[1] - places[0];
            (places[2] - places[1] == period).then_some((places[0], period))
        };
        let (id, period) = places(0)?;
        let cell = match (places(1), places(2)) {
            (Some((x, x_period)), Some((y, y_period)))
                if x < y && [x_period, y_period] == [period; 2] =>
            {
                Some((x, y))
            }
            _ => None,
        };
        Some(Layout { id, cell, period, others: numbers.len().checked_sub(3 * period)? })
    }

    pub fn has_cells(self) -> bool {
        self.cell.is_some()
    }

    /// Like `read`, for a listing that gives each x once, as a heading above its players.
    pub fn read_grouped(
        self,
        mut numbers: Vec<i64>,
        expected: &[[i64; 3]],
    ) -> Option<Vec<[i64; 3]>> {
        let (x, _) = self.cell.filter(|&(x, _)| x < self.id)?;
        for (row, pair) in (1..).zip(expected.windows(2)) {
            let place = x + row * self.period;
            if pair[0][1] == pair[1][1] && place <= numbers.len() {
                numbers.insert(place, pair[0][1]);
            }
        }
        self.read(&numbers)
    }

    /// Each player's ID, x and y. Where the layout has no cells, x and y are 0.
    pub fn read(self, numbers: &[i64]) -> Option<Vec<[i64; 3]>> {
        let length = numbers.len().checked_sub(self.others)?;
        let player = |row: usize| {
            let at = |place: usize| Some(numbers.get(place + row * self.period)?.abs());
            let (x, y) = match self.cell {
                Some((x, y)) => (at(x)?, at(y)?),
                None => (0, 0),
            };
            Some([at(self.id)?, x, y])
        };
        length
            .is_multiple_of(self.period)
            .then(|| (0..length / self.period).map(player).collect())?
    }
}
