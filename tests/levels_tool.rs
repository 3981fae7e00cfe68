//! The `levels` tool as an author runs it: its output, its exit status and the files it leaves.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const TWO_MOVES: &str = r#"// Kept as typed.
{ "id": 1, "world_id": "farm", "name": "opener", "author": "Zoë",
  "star_move_thresholds": [
    7,
    8,
    9,
  ],
  "containers": [
    {"id": "left", "position": {"x": 200, "y": 300}, "container_type": "standard",
     "container_image": "farm_container", "initial_items": [
       {"id": "carrot", "row": 0, "slot": 0}, {"id": "carrot", "row": 0, "slot": 1},
       {"id": "turnip", "row": 1, "slot": 0}, {"id": "turnip", "row": 1, "slot": 2}]},
    {"id": "right", "position": {"x": 600, "y": 300}, "container_type": "standard",
     "container_image": "farm_container", "initial_items": [
       {"id": "carrot", "row": 0, "slot": 0}, {"id": "turnip", "row": 0, "slot": 1}]}]}
"#;

struct Run {
    status: i32,
    out: String,
    log: String,
}

/// A folder with `good.json`, `faulty.json`, `odd.json` and `lost.json`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let faulty = TWO_MOVES.replace("\"slot\": 2", "\"slot\": 5").replace("right", "left");
    let lost = TWO_MOVES.replace("standard", "single_slot");
    let lost = lost.replace("\"row\": 0, \"slot\": 1", "\"row\": 2, \"slot\": 0");
    let lost = lost.replace("\"row\": 1, \"slot\": 2", "\"row\": 3, \"slot\": 0");
    let odd = TWO_MOVES.replace("turnip", "comet");
    for (name, text) in [("good", TWO_MOVES), ("faulty", &faulty), ("odd", &odd), ("lost", &lost)] {
        fs::write(folder.path().join(format!("{name}.json")), text).unwrap();
    }
    folder
}

fn levels(folder: &TempDir, arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_levels"));
    let output = command.current_dir(folder).args(arguments.split_whitespace()).output().unwrap();
    let [out, log] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, log }
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn json_lines(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn check_lists_every_problem_and_fails_only_for_errors() {
    let folder = folder();
    let warned = levels(&folder, "check good.json odd.json");
    assert_eq!(warned.status, 0);
    assert!(warned.out.contains("odd.json: warning: containers[0].initial_items[2].id"));
    let failed = levels(&folder, "check faulty.json good.json");
    assert_eq!(failed.status, 1);
    for expected in
        ["containers[1].id", "initial_items[3].slot", "Use slot 0, 1 or 2", "good.json: ok"]
    {
        assert!(failed.out.contains(expected), "{}", failed.out);
    }
}

#[test]
fn a_repeated_mistake_is_told_once_and_check_lists_its_every_place() {
    let folder = folder();
    fs::write(folder.path().join("text.json"), TWO_MOVES.replace("\"row\"", "\"Row\"")).unwrap();
    let checked = levels(&folder, "check text.json").out;
    assert_eq!(checked.matches("error:").count(), 1, "{checked}");
    assert!(checked.contains("Rename \"Row\" to \"row\". Likewise in 5 more places:"));
    for (shelf, item) in [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1)] {
        assert!(checked.contains(&format!("containers[{shelf}].initial_items[{item}].row")));
    }
    assert_eq!(levels(&folder, "solve text.json").log.lines().count(), 2);
}

#[test]
fn a_wrong_call_exits_with_2_and_says_why() {
    let folder = folder();
    for (arguments, reason) in [
        ("", "Usage"),
        ("solve", "FILE"),
        ("check --fast good.json", "--fast"),
        ("check missing.json", "cannot read missing.json"),
        ("generate --world moon", "supermarket"),
        ("generate --shelves 3 --trains 1", "too few"),
        ("campaign good.json", "line 1"),
    ] {
        let run = levels(&folder, arguments);
        assert!(run.status == 2 && run.log.contains(reason), "{arguments}: {}", run.log);
    }
}

#[test]
fn solve_prints_one_line_a_file_in_order() {
    let folder = folder();
    let run = levels(&folder, "solve --json odd.json lost.json");
    let lines = json_lines(&run);
    let moves = [[1, 0, 0, 2], [1, 1, 0, 1]];
    assert_eq!(
        lines[0],
        json!({"file": "odd.json", "status": "optimal", "lower_bound": 2, "moves": moves})
    );
    assert_eq!((&lines[1]["status"], &lines[1]["moves"]), (&json!("unsolvable"), &json!([])));
    assert!(run.status == 0 && run.log.contains("warning"));

    let run = levels(&folder, "solve --json faulty.json good.json");
    let statuses: Vec<Value> = json_lines(&run).iter().map(|line| line["status"].clone()).collect();
    assert_eq!((run.status, statuses), (1, vec![json!("unknown"), json!("optimal")]));
    assert!(levels(&folder, "solve good.json").out.contains("1. carrot: right[0] -> left[2]"));
}

#[test]
fn thresholds_are_written_only_on_request_and_nothing_else_changes() {
    let folder = folder();
    assert!(levels(&folder, "thresholds good.json").out.contains("[7, 8, 9] -> [2, 3, 4, 5]"));
    assert_eq!(text(&folder, "good.json"), TWO_MOVES);
    let untouched = || ["faulty.json", "lost.json"].map(|name| text(&folder, name));
    let before = untouched();
    assert_eq!(levels(&folder, "thresholds --write faulty.json lost.json good.json").status, 1);
    let expected = TWO_MOVES.replace("7,\n    8,\n    9,", "2,\n    3,\n    4,\n    5,");
    assert_eq!((text(&folder, "good.json"), untouched()), (expected, before));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[cfg(unix)]
#[test]
fn writing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder();
    let (file, link) = (folder.path().join("good.json"), folder.path().join("link.json"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(levels(&folder, "thresholds --write link.json").status, 0);
    assert!(link.is_symlink() && text(&folder, "good.json") != TWO_MOVES);
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn generated_levels_repeat_and_carry_the_solvers_thresholds() {
    let folder = folder();
    let options = "generate --world farm --shelves 7 --locks 1 --patrols 1";
    assert_eq!(levels(&folder, &format!("{options} --seed 4 --count 2 --out new")).status, 0);
    let printed = levels(&folder, &format!("{options} --seed 5 --id 2")).out;
    assert_eq!(printed, text(&folder, "new/level_002.json"));
    let run = levels(&folder, "thresholds new/level_001.json new/level_002.json");
    assert_eq!((run.out.matches("unchanged").count(), run.status), (2, 0));
}

/// The first ten levels of each world only: the later ones take the solver far longer.
#[test]
fn the_recipe_makes_the_committed_levels() {
    let campaign = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/shelf");
    let recipe = fs::read_to_string(campaign.join("recipe.txt")).unwrap();
    let is_early = |line: &&str| (1..=10).any(|id| line.contains(&format!("--id {id} ")));
    let folder = TempDir::new().unwrap();
    let early: Vec<&str> = recipe.lines().filter(is_early).collect();
    fs::write(folder.path().join("recipe.txt"), early.join("\n")).unwrap();
    assert_eq!(levels(&folder, "campaign recipe.txt").status, 0);
    let wins = text(&folder, "wins.txt");
    assert_eq!(wins.lines().count(), 50);
    for name in wins.lines().map(|line| format!("{}.json", line.split(' ').next().unwrap())) {
        assert_eq!(text(&folder, &name), fs::read_to_string(campaign.join(&name)).unwrap());
    }
}

#[test]
fn the_schema_names_the_required_fields() {
    let schema: Value = serde_json::from_str(&levels(&folder(), "schema").out).unwrap();
    assert_eq!(
        schema["required"],
        json!(["id", "world_id", "name", "star_move_thresholds", "containers"])
    );
}
