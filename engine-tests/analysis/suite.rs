use serde_json::json;

use super::BACK_RANK;
use crate::support::run_with;

#[test]
fn each_kind_of_test_can_be_solved_and_missed() {
    let operations =
        ["bm Ra8# Kd1", "bm Kd1; id \"shy\"", "am Kd1", "am Ra8", "dm 3", "bm #-1", "id \"none\"", "bm Qd1"];
    let file = operations.map(|operation| format!("{BACK_RANK} {operation};\n")).concat();
    let finished = run_with(&["suite", "-", "--depth", "4", "--json"], &file, &[]);
    let result = finished.json();
    assert_eq!([&result["positions"], &result["solved"]], [6, 3]);
    assert_eq!(result["missed"], json!(["shy", "line 4", "line 6"]));
    assert!(result["tests"][0]["seconds"].is_f64() && result["tests"][1]["seconds"].is_null());
    assert!(finished.status == 1 && finished.stderr.contains("line 7") && finished.stderr.contains("line 8"));
    let table = run_with(&["suite", "-", "--depth", "4"], &file, &[]).stdout;
    assert!(table.contains("Solved 3 of 6") && table.contains("bm Kd1"), "{table}");
}
