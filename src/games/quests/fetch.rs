//! Fetching an index's chapters from the web, within limits of size and time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base::words::{decode, reason};
use kit::prelude::*;
use ureq::Agent;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};

use super::fields::{LARGEST_FILE, too_large};
use super::proxy;

/// For all the chapters together.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_REDIRECTS: u32 = 5;

pub struct Fetcher {
    agent: Agent,
    began: Instant,
    patience: Duration,
    environment: fn(&str) -> Option<String>,
}

impl Fetcher {
    pub fn new() -> Self {
        #[allow(deprecated, reason = "the other provider takes minutes to compile, and nothing secret is fetched")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        let config = Agent::config_builder()
            .tls_config(tls.unversioned_rustls_crypto_provider(provider).build())
            // ureq would keep the first address's proxy, or its lack of one, wherever a redirect leads.
            .max_redirects(0)
            .user_agent(concat!("parlour/", env!("CARGO_PKG_VERSION")));
        let environment = |name: &str| std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        Self { agent: config.build().into(), began: Instant::now(), patience: PATIENCE, environment }
    }

    pub fn text(&self, address: &str) -> Fallible<String> {
        decode(self.bytes(address).map_err(|why| why.at("cannot fetch it"))?)
    }

    fn bytes(&self, address: &str) -> Fallible<Vec<u8>> {
        let mut address = web_address(address).ok_or("that is not a valid address")?;
        for _ in 0..=MOST_REDIRECTS {
            let (variable, proxy) = proxy::for_address(&address, &self.environment)?.unzip();
            let left = self.patience.saturating_sub(self.began.elapsed());
            let request = self.agent.get(&address).config().timeout_global(Some(left)).proxy(proxy).build();
            let failed = |error| match &variable {
                Some(variable) => self.cause(error).at(format!("through the proxy in {variable}")),
                None => self.cause(error),
            };
            let response = request.call().map_err(failed)?;
            if !response.status().is_redirection() {
                return response.into_body().into_with_config().limit(LARGEST_FILE).read_to_vec().map_err(failed);
            }
            let location = response.headers().get("location").and_then(|location| location.to_str().ok());
            let location = location.ok_or_else(|| failed(ureq::Error::StatusCode(response.status().as_u16())))?;
            let unfit = || error!("it is redirected to {}, which is not an http: or https: address", quoted(location));
            address = redirected(&address, location).ok_or_else(unfit)?;
        }
        Err(error!("it is redirected more than {MOST_REDIRECTS} times"))
    }

    fn cause(&self, error: ureq::Error) -> Error {
        match error {
            ureq::Error::StatusCode(code) => error!("the server answered {code}"),
            ureq::Error::Timeout(_) => error!("the limit of {} seconds has passed", self.patience.as_secs_f32()),
            ureq::Error::BodyExceedsLimit(_) => too_large(),
            ureq::Error::Http(_) | ureq::Error::BadUri(_) => error!("that is not a valid address"),
            ureq::Error::Io(error) => reason(&error).into(),
            other => Error::new(other),
        }
    }
}

fn web_address(text: &str) -> Option<Uri> {
    text.parse().ok().filter(|address: &Uri| matches!(address.scheme_str(), Some("http" | "https")))
}

/// Where a `Location` header leads from an address.
fn redirected(from: &Uri, location: &str) -> Option<Uri> {
    let (scheme, host) = (from.scheme_str()?, from.authority()?);
    let (path, query) = location.split_at(location.find(['?', '#']).unwrap_or(location.len()));
    let mut steps: Vec<&str> = match path {
        _ if path.split('/').next()?.contains(':') => return web_address(location),
        _ if path.starts_with("//") => return web_address(&format!("{scheme}:{location}")),
        "" => return web_address(&format!("{scheme}://{host}{}{query}", from.path())),
        _ if path.starts_with('/') => Vec::new(),
        _ => from.path().rsplit_once('/')?.0.split('/').skip(1).collect(),
    };
    for step in path.strip_prefix('/').unwrap_or(path).split('/') {
        match step {
            "." => {}
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    web_address(&format!("{scheme}://{host}/{}{query}", steps.join("/")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_server_is_given_up_on() {
        let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let fetcher = Fetcher { patience: Duration::from_millis(100), environment: |_| None, ..Fetcher::new() };
        let address = format!("http://{}/a.json", server.local_addr().unwrap());
        for _ in 0..2 {
            let why = fetcher.text(&address).unwrap_err().to_string();
            assert_eq!(why, "cannot fetch it: the limit of 0.1 seconds has passed");
        }
    }

    #[test]
    fn a_redirect_is_read_against_the_address_that_gave_it() {
        let from = "https://a.test:8/b/c/d.json?old".parse().unwrap();
        for (location, wanted) in [
            ("HTTP://e.test/f", Some("http://e.test/f")),
            ("//e.test/f", Some("https://e.test/f")),
            ("/f?g=/h:i", Some("https://a.test:8/f?g=/h:i")),
            ("f.json#part", Some("https://a.test:8/b/c/f.json")),
            ("./../f", Some("https://a.test:8/b/f")),
            ("../../../f/", Some("https://a.test:8/f/")),
            ("?new", Some("https://a.test:8/b/c/d.json?new")),
            ("file:///f", None),
            ("ftp://e.test/f", None),
        ] {
            assert_eq!(redirected(&from, location).map(|to| to.to_string()).as_deref(), wanted, "{location}");
        }
    }
}
