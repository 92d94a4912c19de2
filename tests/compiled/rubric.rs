//! From the checks to a total, and from there back to the course site.

use std::io::Read;

use libtest_mimic::Trial;

use crate::handed_in::{BOARD, Files, QUICK, cells, one_file, with_knights};
use crate::support::{Folder, Ran, assert_mentions};

pub fn tests() -> Vec<Trial> {
    crate::tests![
        ["python3"] a_canvas_download_goes_through_adjustments_to_the_upload,
        ["python3"] a_required_check_gives_zero_unless_it_is_overridden,
        ["python3"] a_hidden_check_stays_hidden_whatever_it_costs,
        [] adjustments_are_read_as_spreadsheets_save_them,
        [] every_faulty_adjustment_is_named_before_grading,
        ["python3"] moodle_gets_its_marks_and_its_zip,
        [] an_upload_needs_the_ids_of_its_own_site,
        ["python3"] the_index_shows_reports_copies_and_what_everyone_fails,
        ["python3"] gradescope_gets_the_zero_and_its_reason_as_text,
    ]
}

const RUBRIC: &str = "late-penalty = 10\n[by-hand]\nreport = 35";
const HEADER: &str = "student,item,points,comment\n";

/// Ann is right, Bo is late and lets knights move, and Cy has handed in no code.
fn canvas_class(assignment: &str) -> Folder {
    let download = one_file("roeann_4101_9001_board.py", BOARD)
        .with("leebo_LATE_4102_9002_board.py", with_knights())
        .with("díazcy_4103_9003_report.pdf", "%PDF");
    Folder::new().with("class.zip", download.zipped()).with("a.toml", assignment)
}

/// Nobody has code, so nothing is built.
fn class_without_code() -> Folder {
    let names = ["roeann_4101_9001", "leekim_4102_9002", "leekim_4103_9003", "díazcy_4104_9004"];
    let with_report =
        |folder: Folder, name| folder.with(&format!("class.zip/{name}_a.pdf"), "%PDF");
    names.into_iter().fold(Folder::new(), with_report).with("a.toml", RUBRIC)
}

fn adjusted(folder: &Folder, file: impl AsRef<[u8]>, more: &[&str]) -> Ran {
    std::fs::write(folder.path("adjust.csv"), file).unwrap();
    let call = ["players", "--class=class.zip", "--assignment=a.toml", "--adjust=adjust.csv"];
    folder.grade(&[&call[..], &QUICK, more].concat())
}

fn a_canvas_download_goes_through_adjustments_to_the_upload() {
    let folder = canvas_class(RUBRIC);
    let upload = ["--feedback=pages", "--format=canvas", "--title=Program 3, part 1"];
    let mut file = format!("{HEADER}\"Roe, Ann\",report,30.5,Use <b>less</b>\n4103,report,20,\n");
    let ran = adjusted(&folder, &file, &upload).fails(&["díazcy (the checks), leebo (report)"]);
    let expected = "Student,ID,Section,\"Program 3, part 1\"\n\
        díazcy,4103,,\nleebo,4102,,\nroeann,4101,,32.5\n";
    assert_eq!(ran.stdout, expected);
    assert_mentions(&folder.read("pages/roeann-4101.html"), &["32.5 of 37", "Use &lt;b&gt;less"]);

    file += "Bø Lee,report,29,\nCy Diaz,checks,1.5,Run by hand\n";
    let ran = adjusted(&folder, &file, &["--feedback=pages"]);
    assert_eq!(
        cells(&ran, &["score", "max_score", "report"]),
        "21.5:37:20, 27:37:29, 32.5:37:30.5"
    );
    let page = folder.read("pages/leebo-4102.html");
    assert_mentions(&page, &["27 of 37", "10% of 30"]);
    assert!(!page.contains("roeann") && !page.contains("Run by hand"));

    file += "4102,late-penalty,0%,Extension\n";
    let ran = adjusted(&folder, &file, &["--feedback=pages"]);
    assert_eq!(cells(&ran, &["late", "score"]), "0:21.5, 1:30, 0:32.5");
}

fn a_required_check_gives_zero_unless_it_is_overridden() {
    let folder = canvas_class("zero-without = ['knight-move']");
    let scores = |rows: &str| {
        cells(&adjusted(&folder, HEADER.to_owned() + rows, &["--feedback=pages"]), &["score"])
    };
    assert_eq!(scores(""), ", 0, 2");
    assert_mentions(
        &folder.read("pages/leebo-4102.html"),
        &["knight-move</code> has to be passed"],
    );
    assert_eq!(scores("leebo,knight-move,0.5\nroeann,Knight move,0\n4103,remove,1"), ", 1.5, 0");
}

fn a_hidden_check_stays_hidden_whatever_it_costs() {
    let folder = canvas_class("hidden = ['knight-move']\nzero-without = ['knight-move']");
    let file = format!("{HEADER}leebo,knight-move,0,Come and see me");
    assert_eq!(cells(&adjusted(&folder, file, &["--feedback=pages"]), &["score"]), ", 0, 2");
    let page = folder.read("pages/leebo-4102.html");
    assert_mentions(&page, &["1 of 1 points, on the checks shown here", "Come and see me"]);
    assert!(!page.contains("knight"));
}

fn adjustments_are_read_as_spreadsheets_save_them() {
    let folder = class_without_code();
    let with_tabs = "\u{FEFF}student\titem\tpoints\r\nDíaz, Cy\treport\t17,5\r\n";
    for file in [
        b"Marks;;;\r\n\r\nStudent;Item;Points;Comments\r\nD\xEDaz, Cy;Report;17,5;\r\n;;;\r\n"
            .to_vec(),
        with_tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "sep=,\npoints,comment,item,student\n\"17,50\",\"a\nb\",report,04104".into(),
        format!("{HEADER}4104,report,17.5\n4104,report,17.5\n4104,growth,1\n4101,report,,Soon")
            .into(),
    ] {
        assert_eq!(cells(&adjusted(&folder, file, &[]), &["report"]), "17.5, , , ");
    }
}

fn every_faulty_adjustment_is_named_before_grading() {
    let folder = class_without_code();
    let faults = [
        ("Ann Row,report,1", "no student is named `Ann Row`; did you mean roeann (4101)?"),
        ("Kim Lee,report,1", "`Kim Lee` could be any of leekim (4102), leekim (4103)"),
        (",report,1", "no student is named;"),
        ("4101,reprot,1", "no item is named `reprot`; did you mean `report`?"),
        ("4101,report,36", "`report` takes a number from 0 to 35"),
        ("4101,report,-1", "`report` takes a number"),
        ("4101,report,30/35", "`report` takes a number"),
        ("4101,,3", "this row has points, but names no item"),
        ("4104,report,2", "line 2 already gives díazcy 1 for `report`"),
        ("4104,checks,2", "line 3 already gives díazcy 1 for `remove`"),
    ];
    let rows = faults.map(|(row, _)| row).join("\n");
    let file = format!("{HEADER}4104,report,1\n4104,remove,1\n{rows}");
    let ran = adjusted(&folder, file, &["--feedback=pages"]).exits(2, &[]);
    for ((_, complaint), line) in faults.iter().zip(4..) {
        assert_mentions(&ran.stderr, &[&format!("adjust.csv:{line}: {complaint}")]);
    }
    assert!(ran.stdout.is_empty() && !folder.path("pages").exists());
    for (file, complaint) in [
        (format!("{HEADER}4101,report,17,5"), "adjust.csv:2: `17,5` may be one number"),
        (format!("{HEADER}4101,report,17,Good, but short"), "goes in double quotes"),
        ("student,item,points,remark".to_owned(), "no column has the heading `comment`"),
        ("4101,report,17".to_owned(), "no row has the headings"),
    ] {
        adjusted(&folder, file, &[]).exits(2, &[complaint]);
    }
}

fn moodle_gets_its_marks_and_its_zip() {
    let download = one_file("Ann Roe_501_assignsubmission_file_/board.py", BOARD)
        .with("Bo_Lee_502_assignsubmission_file_/board.py", with_knights());
    let folder = Folder::new().with("class.zip", download.zipped()).with("a.toml", RUBRIC);
    let file = format!("{HEADER}\"Roe, Ann\",report,30,Why map<int>?\nAnn Roe,late-penalty,50");
    let upload = ["--format=moodle", "--feedback=pages.zip", "--feedback=pages"];
    // The second run replaces the zip of the first.
    for _ in 0..2 {
        let ran =
            adjusted(&folder, &file, &upload).fails(&["only Canvas's download says who was late"]);
        let expected = "Identifier,Grade,Last modified (grade),Feedback comments\n\
            Participant 501,16,-,\"For lateness, 50% of 32 is taken off. report: Why map&lt;int>?\"\n\
            Participant 502,,-,`report` is still to be marked.\n";
        assert_eq!(ran.stdout, expected);
    }
    let mut zip =
        zip::ZipArchive::new(std::fs::File::open(folder.path("pages.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 2);
    let mut page = String::new();
    let mut member = zip.by_name("Bo Lee_502_assignsubmission_file/feedback.html").unwrap();
    member.read_to_string(&mut page).unwrap();
    assert_eq!(page, folder.read("pages/Bo-Lee-502.html"));

    let folder = folder.with("mine.zip", download.zipped());
    adjusted(&folder, &file, &["--feedback=mine.zip"]).fails(&["not as boardsh left it"]);
    adjusted(&folder, &file, &["--feedback=class.zip", "--force"]).fails(&["an input of this run"]);
}

fn an_upload_needs_the_ids_of_its_own_site() {
    let folder = class_without_code()
        .with("anonymous/anon_Xk3fQ_9001_a.pdf", "%PDF")
        .with("anonymous/anon_Ab3fQ_9002_a.pdf", "%PDF");
    adjusted(&folder, HEADER, &["--format=canvas"]).exits(2, &["needs --title"]);
    adjusted(&folder, HEADER, &["--format=moodle"]).exits(2, &["a download from Moodle"]);
    adjusted(&folder, HEADER, &["--feedback=pages.zip"]).exits(2, &["a download from Moodle"]);
    let call = ["players", "--class=anonymous", "--format=canvas", "--title=P3"];
    folder.grade(&call).exits(2, &["not anonymous"]);
}

fn the_index_shows_reports_copies_and_what_everyone_fails() {
    let original = with_knights() + "TAG = '</pre><script>'\n";
    let disguised = format!("# By Bo\n{}", original.replace("    ", "\t").replace(", ", " ,  "));
    let project = one_file("src/mine.py", &disguised).with("doc/Report.html", "<script>");
    let folder = one_file("class/ann/board.py", &original)
        .with("class/ann/my #1.pdf", "%PDF")
        .with("class/bo.zip", Files::default().with("p3.zip", project.zipped()).zipped())
        .with("class/cy/board.py", with_knights())
        .with("class/cy/README.md", "Run it.")
        .with("class/cy/CoverSheet.pdf", "%PDF")
        .written();
    let grade =
        |more: &[&str]| folder.grade(&[&["players", "--class=class"], &QUICK[..], more].concat());
    grade(&["--feedback=pages", "--sources=code"]).fails(&["comments and spacing: ann, bo\n"]);
    assert_mentions(
        &folder.read("pages/index.html"),
        &[
            "Nearly everyone fails <code>knight-move",
            "<li>ann, bo</li>",
            "No report</h2><p>cy</p>",
            "href=\"files/ann/my-1.pdf\"",
            "href=\"files/bo/Report.txt\"",
            "href=\"files/cy/sources.html\"",
        ],
    );
    assert_eq!(folder.list("pages/files/bo"), ["Report.txt", "sources.html"]);
    assert_mentions(&folder.read("pages/files/ann/sources.html"), &["&lt;/pre&gt;&lt;script&gt;"]);
    assert_eq!(folder.read("code/bo/mine.py"), disguised);

    std::fs::write(folder.path("class/bo.zip"), one_file("new.py", BOARD).zipped()).unwrap();
    std::fs::write(folder.path("pages/files/ann/my-1.pdf"), "%PDF with remarks").unwrap();
    grade(&["--feedback=pages", "--sources=code"]);
    assert_eq!(folder.read("pages/files/ann/my-1.pdf"), "%PDF with remarks");
    assert_eq!(folder.list("code/bo"), ["new.py"]);
    assert_eq!(folder.list("pages/files/bo"), ["sources.html"]);
    assert!(!folder.read("pages/index.html").contains("Equal sources"));
    grade(&["--sources=class/code"]).exits(2, &["outside of what is graded"]);
}

fn gradescope_gets_the_zero_and_its_reason_as_text() {
    let folder = one_file("board.py", &with_knights())
        .with("a.toml", "zero-without = ['knight-move']")
        .written();
    let call = ["players", "board.py", "--assignment=a.toml", "--format=gradescope"];
    let results = folder.grade(&[&call[..], &QUICK].concat()).stdout;
    let results: serde_json::Value = serde_json::from_str(&results).unwrap();
    assert_eq!(results["score"], 0);
    assert_eq!(results["output_format"], "text");
    assert_mentions(results["output"].as_str().unwrap(), &["`knight-move` has to be passed"]);
}
