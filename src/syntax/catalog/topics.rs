//! Help on what is not a command.

#[derive(Debug)]
pub struct Topic {
    pub name: &'static str,
    /// Other words that lead here, such as the keywords that it explains.
    pub aliases: &'static [&'static str],
    pub text: &'static str,
    pub example: &'static str,
}

pub const TOPICS: &[Topic] = &[
    Topic {
        name: "same",
        aliases: &["rules", "linked", "classic"],
        text: "Touch a group of two or more equal symbols to remove it. The game is over when no\n\
               group remains. Under linked rules nothing falls, and a piece's neighbors are the\n\
               nearest pieces up, down, left and right, across any gap. Under classic rules only\n\
               adjacent pieces are neighbors, pieces fall, and an empty column closes to the left.",
        example: "deal 4 6 --seed 1\ndisplay\ngroups",
    },
    Topic {
        name: "scoring",
        aliases: &[],
        text: "What a group of n pieces scores, as chosen with --scoring:\n\
               count     n; the default under linked rules\n\
               standard  (n-2)^2, and 1000 for clearing the board; the default under classic rules\n\
               square1   (n-1)^2\n\
               square2   (n-2)^2",
        example: "size 1 4 --scoring square1\n* * * *\ntouch 0 0\nscore",
    },
    Topic {
        name: "players",
        aliases: &[],
        text: "A player board is M by M cells with at most M players, each with a positive ID and\n\
               a cell of its own. insert, remove, find and moveto answer true or false. A false\n\
               is not an error: nothing changes, and the script goes on.",
        example: "board 5\ninsert 1 2 2\nmoveto 1 4 4\ndisplay",
    },
    Topic {
        name: "values",
        aliases: &[
            "expressions",
            "strings",
            "lists",
            "scripting",
            "and",
            "or",
            "not",
            "in",
            "nothing",
            "slices",
        ],
        text: "Values are integers, decimals, booleans, strings, lists, maps, functions,\n\
               positions and nothing.\n\
               Operators, loosest first: or, and, not, == != < <= > >= in, + -, * / %, unary -.\n\
               $xs[-1] is the last item, and $xs[1..3], $xs[..2] and $xs[1..] are slices.\n\
               X in a list, a map or a string, and X not in, test for it. [0] * 5 repeats.\n\
               \"...\" takes $name, $(EXPR) and \\n \\t \\\" \\\\ \\$; '...' is literal.\n\
               Every command is also a function: score() gives the score and prints nothing.",
        example: "deal --seed 1\nlet best = groups()[0]\necho \"$($best.size) of $(left()) pieces\"",
    },
    Topic {
        name: "maps",
        aliases: &["records"],
        text: "A map is written {row: 0, \"a b\": 1, ($key): 2}, and keeps its order of insertion.\n\
               $m.row and $m[KEY] read it, let m[KEY] = V sets a key, and unset m[KEY] removes one.\n\
               A key is a string, an integer, a boolean, a position, or a list of them.\n\
               As the argument of a command, a map goes in parentheses.",
        example: "let seen = {}\nlet seen[[1, 2]] = true\necho ([1, 2] in $seen) $seen",
    },
    Topic {
        name: "functions",
        aliases: &["closures"],
        text: "|x, y| EXPR is a function, and $f(1, 2) calls one. It keeps a copy of each variable\n\
               that it mentions. As the argument of a command, it goes in parentheses.",
        example: "let step = 10\nlet next = |n| $n + $step\necho $next(1) map([2, 3], $next)",
    },
    Topic {
        name: "let",
        aliases: &["variables", "unset"],
        text: "let NAME = EXPR sets a variable, and $NAME reads it. let NAME[INDEX] = EXPR sets an\n\
               item, and let NAME.FIELD = EXPR a key. += adds numbers, and joins strings or lists;\n\
               there are also -= and *=. let A, B = LIST sets each name to an item.\n\
               unset NAME[INDEX] removes an item or a key.",
        example: "let sizes = [2, 3]\nlet sizes += [5]\nlet sizes[0] = 1\necho $sizes",
    },
    Topic {
        name: "if",
        aliases: &["elif", "else", "end"],
        text: "if CONDITION, any number of elif CONDITION, perhaps an else, and then end.\n\
               A condition must be true or false.",
        example: "deal --seed 1\nif over()\n  echo stuck\nelse\n  echo \"$(len(groups())) moves\"\nend",
    },
    Topic {
        name: "loops",
        aliases: &["for", "while", "break", "continue"],
        text: "while CONDITION and for NAME in LIST repeat the lines up to end. A..B counts from A\n\
               to B-1, and A..=B to B. break leaves the loop; continue starts its next round.\n\
               for also runs through the characters of a string and the keys of a map.\n\
               for I, X in LIST counts the items too, and for KEY, VALUE in MAP gives both.",
        example: "for n in 1..=3\n  echo ($n * $n)\nend",
    },
    Topic {
        name: "def",
        aliases: &["return", "undef"],
        text: "def NAME PARAM... makes the lines up to end a command, and return EXPR gives its\n\
               value. Parameters and let NAME = are local. A def may take a built-in's name;\n\
               undef NAME takes it back.",
        example: "def double n\n  return 2 * $n\nend\necho double(21)",
    },
    Topic {
        name: "assert",
        aliases: &[],
        text: "assert CONDITION, MESSAGE is an error unless the condition holds. The message may be\n\
               left out. A comparison that fails shows both sides.",
        example: "deal\nassert left() == 60, \"a new board is full\"",
    },
    Topic {
        name: "goal",
        aliases: &["lessons"],
        text: "goal \"TEXT\" CONDITION --answer \"COMMANDS\" is a step of a lesson; --ran COMMAND may\n\
               stand for the condition. Under `learn` it shows the text and waits until the goal\n\
               is met. In a plain script it plays the answer and asserts the goal.\n\
               --hints LIST gives hints one at a time, and --replies [[CONDITION, REPLY], ...]\n\
               answers a try that meets one of these conditions. --using \"TEXT\" takes only a\n\
               statement with that text in it. `ask` is for a question with a bare answer.",
        example: "size 1 2\n* *\ngoal \"Clear the board.\" left() == 0 --answer \"touch 0 0\"",
    },
    Topic {
        name: "time",
        aliases: &["quiet"],
        text: "time STATEMENT reports on standard error how long the statement took.\n\
               quiet STATEMENT drops its results. Either may stand before a block.",
        example: "board 1000\ntime quiet for id in 1..=1000\n  insert $id $id 1\nend",
    },
];
