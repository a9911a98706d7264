//! The files of the page, which are compiled into the program.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

macro_rules! embed {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embed! {
    "advice.js" "api.js" "base.css" "desk.js" "dom.js" "drag.js" "english.js" "felt.js" "french.js"
    "history.js" "icon.svg" "index.html" "layout.js" "lobby.css" "lobby.js" "main.js" "match.js"
    "panel.css" "picker.js" "preferences.js" "review.js" "session.js" "setup.js" "stage.js" "table.css"
    "tile.js" "words.js"
};

pub(super) async fn serve(uri: Uri) -> Response {
    let wanted = match uri.path() {
        "/" => "index.html",
        path => path.trim_start_matches('/'),
    };
    let Some((name, text)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], *text).into_response()
}
