//! Works out what to pass for each parameter of a student's method.

use super::outline::{Class, Method, Param, stem};

#[derive(Clone, Debug)]
pub enum Argument<'a> {
    Number(Number),
    /// x and y together, as the language's own pair.
    Pair,
    /// The stream to print on.
    Output,
    /// An object of one of the student's classes, such as a `Player`.
    Object(Call<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Id,
    X,
    Y,
    Size,
    Zero,
    /// For a switch such as `bool verbose`.
    True,
}

/// A method or a constructor, with an argument for each of its first parameters.
#[derive(Clone, Debug)]
pub struct Call<'a> {
    pub class: &'a Class,
    /// Its place among the class's methods.
    pub index: usize,
    pub arguments: Vec<Argument<'a>>,
    /// After a constructor: the setters that fill the object in.
    pub setters: Vec<Call<'a>>,
}

/// What a parameter takes, as far as its type and its name show.
enum Kind<'a> {
    Number,
    Pair,
    Output,
    /// A parameter that the assignment does not have, and what to pass for it.
    Extra(Number),
    Object(&'a Class),
    Other,
}

const CELL: [Number; 2] = [Number::X, Number::Y];
const PLAYER: [Number; 3] = [Number::Id, Number::X, Number::Y];

impl<'a> Call<'a> {
    pub fn method(&self) -> &'a Method {
        &self.class.methods[self.index]
    }

    /// A call of the method at `index` that passes just the `wanted` numbers, if it can take them.
    pub fn of(
        class: &'a Class,
        index: usize,
        wanted: &[Number],
        all: &'a [Class],
    ) -> Option<Call<'a>> {
        let params = &class.methods[index].params;
        let required = params.iter().filter(|param| !param.is_optional).count();
        let arguments = (required..=params.len())
            .find_map(|count| fit(&params[..count], wanted, class, all))?;
        Some(Call { class, index, arguments, setters: Vec::new() })
    }

    /// A call of the board's constructor or of a setter, which passes the size wherever it fits.
    pub fn with_size(class: &'a Class, index: usize) -> Option<Call<'a>> {
        let params = &class.methods[index].params;
        let count =
            params.iter().filter(|param| !param.is_optional).count().max(1).min(params.len());
        let is_player_count = |param: &Param| {
            let name = stem(&param.name);
            let is_count =
                name == "n" || ["num", "player", "count"].iter().any(|word| name.contains(word));
            is_count && !["max", "row", "col", "limit"].iter().any(|word| name.contains(word))
        };
        let argument = |(place, param): (usize, &Param)| {
            let is_zero =
                count > 1 && is_player_count(param) && (place > 0 || !is_player_count(&params[1]));
            let number = if is_zero { Number::Zero } else { Number::Size };
            let is_number =
                param.type_name != class.name && matches!(kind(param, &[]), Kind::Number);
            is_number.then_some(Argument::Number(number))
        };
        let arguments = params[..count].iter().enumerate().map(argument).collect::<Option<_>>()?;
        Some(Call { class, index, arguments, setters: Vec::new() })
    }

    /// Whether the ID goes into a parameter that cannot be negative.
    pub fn has_unsigned_id(&self) -> bool {
        let is_unsigned =
            |name: &str| ["unsigned", "size_t", "uint"].iter().any(|word| name.contains(word));
        self.arguments.iter().zip(&self.method().params).any(|(argument, param)| match argument {
            Argument::Number(Number::Id) => is_unsigned(&param.type_name),
            Argument::Object(call) => call.has_unsigned_id(),
            _ => false,
        })
    }

    /// `moveTo(id, Point(x, y))`, for the report.
    pub fn spelled(&self) -> String {
        let spelled = |argument: &Argument| match argument {
            Argument::Number(number) => number.spelled().to_owned(),
            Argument::Pair => "(x, y)".to_owned(),
            Argument::Output => "output".to_owned(),
            Argument::Object(call) => {
                let setters = call.setters.iter().map(|setter| format!(".{}", setter.spelled()));
                call.spelled() + &setters.collect::<String>()
            }
        };
        let name =
            Some(&self.method().name).filter(|name| !name.is_empty()).unwrap_or(&self.class.name);
        format!("{name}({})", self.arguments.iter().map(spelled).collect::<Vec<_>>().join(", "))
    }
}

impl Number {
    pub fn spelled(self) -> &'static str {
        match self {
            Number::Id => "id",
            Number::X => "x",
            Number::Y => "y",
            Number::Size => "m",
            Number::Zero => "0",
            Number::True => "true",
        }
    }
}

/// An argument for each parameter, such that together they pass each `wanted` number once. `owner`
/// is the class that has the method, and `all` are all of the student's classes.
fn fit<'a>(
    params: &[Param],
    wanted: &[Number],
    owner: &Class,
    all: &'a [Class],
) -> Option<Vec<Argument<'a>>> {
    let kinds = kinds(params, wanted, all);
    let mut left = wanted.to_vec();
    let mut arguments: Vec<Option<Argument>> = vec![None; params.len()];
    let numbers = kinds.iter().filter(|kind| matches!(kind, Kind::Number)).count();

    for (slot, kind) in arguments.iter_mut().zip(&kinds) {
        let (argument, taken): (Argument, &[Number]) = match kind {
            Kind::Number => continue,
            Kind::Other => return None,
            Kind::Extra(number) => (Argument::Number(*number), &[]),
            Kind::Output => (Argument::Output, &[]),
            Kind::Pair => (Argument::Pair, &CELL),
            // To make an object from another of its own class would be an endless recursion.
            Kind::Object(class) if class.name == owner.name || is_cell(owner) => return None,
            Kind::Object(class) if is_cell(class) => (construct(class, &CELL, all)?, &CELL),
            Kind::Object(_) if is_player(owner) => return None,
            // In `move(player, x, y)` the player only says who is meant.
            Kind::Object(class) if params.len() > 1 || wanted.len() == 1 => {
                let player =
                    construct(class, &PLAYER, all).or_else(|| construct(class, &PLAYER[..1], all));
                (player?, &PLAYER[..1])
            }
            Kind::Object(class) => (construct(class, &PLAYER, all)?, &PLAYER),
        };
        if !taken.iter().all(|number| left.contains(number)) {
            return None;
        }
        left.retain(|number| !taken.contains(number));
        *slot = Some(argument);
    }
    if numbers != left.len() {
        return None;
    }
    // The numbers go to parameters whose names ask for them, and the rest in the assignment's order.
    for (slot, param) in arguments.iter_mut().zip(params).filter(|(slot, _)| slot.is_none()) {
        if let Some(place) = left.iter().position(|&number| Some(number) == named(param)) {
            *slot = Some(Argument::Number(left.remove(place)));
        }
    }
    let mut rest = left.into_iter().map(Argument::Number);
    arguments.into_iter().map(|argument| argument.or_else(|| rest.next())).collect()
}

/// An object of `class` that holds the `wanted` numbers. It is made by a constructor that takes them
/// all, or else by a smaller constructor and setters.
fn construct<'a>(class: &'a Class, wanted: &[Number], all: &'a [Class]) -> Option<Argument<'a>> {
    let indices = || 0..class.methods.len();
    let constructor = |wanted: &[Number]| {
        let mut constructors = indices().filter(|&index| class.methods[index].name.is_empty());
        constructors.find_map(|index| Call::of(class, index, wanted, all))
    };
    let setter = |wanted: &[Number], nouns: &[&str]| {
        let is_meant = |&index: &usize| {
            let name = stem(&class.methods[index].name);
            name.starts_with("set") && nouns.iter().any(|noun| name[3..].contains(noun))
        };
        indices().filter(is_meant).find_map(|index| Call::of(class, index, wanted, all))
    };
    let filled_in = || {
        let (mut call, mut setters) = match constructor(&[Number::Id]) {
            Some(call) => (call, Vec::new()),
            None => (constructor(&[])?, vec![setter(&[Number::Id], &["id"])?]),
        };
        match setter(&CELL, &["pos", "xy", "coord", "loc"]) {
            Some(both) => setters.push(both),
            None => setters.extend([setter(&[Number::X], &["x"])?, setter(&[Number::Y], &["y"])?]),
        }
        call.setters = setters;
        Some(call)
    };
    constructor(wanted).or_else(|| filled_in().filter(|_| is_player(class))).map(Argument::Object)
}

/// Where Python gives no types, the number of parameters tells what they are.
fn kinds<'a>(params: &[Param], wanted: &[Number], all: &'a [Class]) -> Vec<Kind<'a>> {
    let mut kinds: Vec<Kind> = params.iter().map(|param| kind(param, all)).collect();
    if params.len() > wanted.len() && !wanted.is_empty() {
        for (kind, param) in kinds.iter_mut().zip(params) {
            if ["bool", "boolean"].contains(&param.type_name.as_str()) {
                *kind = Kind::Extra(Number::True);
            } else if ["m", "size", "boardsize", "dim"].contains(&stem(&param.name).as_str()) {
                *kind = Kind::Extra(Number::Size);
            }
        }
    }
    if wanted.len() == 3
        && params.len() < 3
        && kinds.iter().all(|kind| matches!(kind, Kind::Number))
    {
        let is_id_last = params.len() == 2 && named(&params[1]) == Some(Number::Id);
        let place = usize::from(params.len() == 2 && !is_id_last);
        let class = all
            .iter()
            .find(|class| if params.len() == 1 { is_player(class) } else { is_cell(class) });
        if params.get(place).is_some_and(|param| param.type_name.is_empty()) {
            kinds[place] = class.map_or(Kind::Pair, Kind::Object);
        }
    }
    kinds
}

fn kind<'a>(param: &Param, all: &'a [Class]) -> Kind<'a> {
    let bare = param.type_name.trim_end_matches(['*', ' ']).rsplit("::").next().unwrap_or("");
    let lowercase = param.type_name.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| lowercase.contains(word));
    match all.iter().find(|class| Some(class.name.as_str()) == bare.split('<').next()) {
        Some(class) if is_player(class) || is_cell(class) => Kind::Object(class),
        Some(_) => Kind::Other,
        None if mentions(&["vector", "list", "map", "set<", "string", "bool", "char", "*"]) => {
            Kind::Other
        }
        None if mentions(&["pair", "tuple", "point", "int[]"]) => Kind::Pair,
        None if mentions(&["ostream", "printstream"]) => Kind::Output,
        None => Kind::Number,
    }
}

/// The number that a parameter's name asks for, if its name tells.
fn named(param: &Param) -> Option<Number> {
    let name = stem(&param.name);
    // `newX`, `x2` and `xCoord` are x, but `playerIdx` and `key` are not x and y.
    let is_ordinary_word = ["idx", "index", "key", "ity"].iter().any(|word| name.ends_with(word));
    let is_axis =
        |axis: char| name.starts_with(axis) || (name.ends_with(axis) && !is_ordinary_word);
    match name {
        _ if is_axis('x') => Some(Number::X),
        _ if is_axis('y') => Some(Number::Y),
        _ if ["id", "key", "player"].iter().any(|word| name.contains(word)) => Some(Number::Id),
        _ => None,
    }
}

pub fn is_player(class: &Class) -> bool {
    let name = stem(&class.name);
    (name.contains("player") || name.contains("piece")) && !name.contains("board")
}

fn is_cell(class: &Class) -> bool {
    let name = stem(&class.name);
    ["pos", "point", "coord", "cell", "loc", "square", "pair", "vec"]
        .iter()
        .any(|word| name.contains(word))
}
