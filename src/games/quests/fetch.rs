//! Fetching an index's chapters from the web, within limits of size and time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base::error::{Fallible, error};
use base::files::MIB;
use base::words::{decode, reason};
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

use super::files::LARGEST_FILE;

/// For all the chapters together.
const PATIENCE: Duration = Duration::from_secs(30);
const MOST_REDIRECTS: u32 = 5;

pub struct Fetcher {
    agent: Agent,
    began: Instant,
    patience: Duration,
}

impl Default for Fetcher {
    fn default() -> Self {
        #[allow(deprecated, reason = "the other provider takes minutes to compile, and nothing secret is fetched")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        let config = Agent::config_builder()
            .tls_config(tls.unversioned_rustls_crypto_provider(provider).build())
            .max_redirects(MOST_REDIRECTS)
            .user_agent(concat!("parlour/", env!("CARGO_PKG_VERSION")));
        Self { agent: config.build().into(), began: Instant::now(), patience: PATIENCE }
    }
}

impl Fetcher {
    pub fn text(&self, address: &str) -> Fallible<String> {
        let request = self.agent.get(address);
        let host = request.uri_ref().and_then(|uri| uri.host());
        // A proxy would take these for its own machine.
        let is_local = host.is_some_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&host));
        let request = request.config().timeout_global(Some(self.patience.saturating_sub(self.began.elapsed())));
        let response = if is_local { request.proxy(None) } else { request }.build().call();
        let bytes = response.and_then(|answer| answer.into_body().into_with_config().limit(LARGEST_FILE).read_to_vec());
        decode(bytes.map_err(|error| error!("cannot fetch it: {}", self.cause(error)))?)
    }

    fn cause(&self, error: ureq::Error) -> String {
        match error {
            ureq::Error::StatusCode(code) => format!("the server answered {code}"),
            ureq::Error::Timeout(_) => format!("the limit of {} seconds has passed", self.patience.as_secs_f32()),
            ureq::Error::BodyExceedsLimit(_) => format!("it is larger than the limit of {} MiB", LARGEST_FILE / MIB),
            ureq::Error::TooManyRedirects => format!("it is redirected more than {MOST_REDIRECTS} times"),
            ureq::Error::Http(_) | ureq::Error::BadUri(_) => "that is not a valid address".to_owned(),
            ureq::Error::Io(error) => reason(&error),
            other => other.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_server_is_given_up_on() {
        let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let fetcher = Fetcher { patience: Duration::from_millis(100), ..Fetcher::default() };
        let address = format!("http://{}/a.json", server.local_addr().unwrap());
        for _ in 0..2 {
            assert_eq!(
                fetcher.text(&address).unwrap_err().to_string(),
                "cannot fetch it: the limit of 0.1 seconds has passed"
            );
        }
    }
}
