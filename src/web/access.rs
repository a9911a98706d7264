//! Who may use the table. `Host` is checked against DNS rebinding, `Origin` against other sites'
//! requests, and on a network a secret against everybody else.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use constant_time_eq::constant_time_eq;

/// The page loads nothing from elsewhere, runs no inline script, and is shown in nobody's frame.
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) struct Access {
    port: u16,
    /// The address on the network, and the secret that every request then needs.
    lan: Option<(Ipv4Addr, String)>,
}

impl Access {
    pub(super) fn new(port: u16, lan: Option<Ipv4Addr>) -> Self {
        Self { port, lan: lan.map(|address| (address, format!("{:032x}", rand::random::<u128>()))) }
    }

    pub(super) fn url(&self, address: Ipv4Addr) -> String {
        let query = self.lan.as_ref().map(|(_, secret)| format!("?key={secret}"));
        format!("http://{address}:{}/{}", self.port, query.unwrap_or_default())
    }

    pub(super) fn phone_url(&self) -> Option<String> {
        self.lan.as_ref().map(|&(address, _)| self.url(address))
    }

    /// Why a request is refused, or else the cookie that it has earned, if any.
    fn judge(&self, headers: &HeaderMap, query: &str) -> Result<Option<String>, &'static str> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).filter(|host| self.is_our_host(host));
        let host =
            host.ok_or("This table answers only at the address that `ivoire domino serve` printed.")?;
        if text(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Err("This table takes no requests from other sites.");
        }
        let Some((_, secret)) = &self.lan else { return Ok(None) };
        let is_secret = |given: &str| constant_time_eq(given.as_bytes(), secret.as_bytes());
        // Cookies are not kept apart by port, and two tables may run on one machine.
        let cookie = format!("ivoire-{}=", self.port);
        let cookies = text(header::COOKIE).unwrap_or_default().split(';');
        if query.split('&').filter_map(|pair| pair.strip_prefix("key=")).any(is_secret) {
            Ok(Some(format!("{cookie}{secret}; Path=/; HttpOnly; SameSite=Lax")))
        } else if cookies.filter_map(|pair| pair.trim().strip_prefix(&cookie)).any(is_secret) {
            Ok(None)
        } else {
            Err("Scan the QR code that `ivoire domino serve --lan` shows: it changes at each start.")
        }
    }

    fn is_our_host(&self, host: &str) -> bool {
        let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
        let is_lan = self.lan.as_ref().is_some_and(|(address, _)| name == address.to_string());
        port == self.port.to_string()
            && (is_lan || name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
    }
}

/// Stands before every route.
pub(super) async fn guard(State(access): State<Arc<Access>>, request: Request, next: Next) -> Response {
    let mut response = match access.judge(request.headers(), request.uri().query().unwrap_or_default()) {
        Ok(None) => next.run(request).await,
        Ok(Some(cookie)) => ([(header::SET_COOKIE, cookie)], next.run(request).await).into_response(),
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
