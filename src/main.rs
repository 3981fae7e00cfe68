//! The one loop: gather input, run a frame of the app, paint it, carry out its effects.

#[cfg(target_arch = "wasm32")]
mod platform;

#[cfg(target_arch = "wasm32")]
fn main() {
    use macroquad::miniquad::conf::{Conf, Platform, WebGLVersion};

    let platform = Platform {
        // WebGL1 cannot mipmap a picture whose sides are not powers of two.
        webgl_version: WebGLVersion::WebGL2,
        blocking_event_loop: true,
        ..Platform::default()
    };
    macroquad::Window::from_config(Conf { high_dpi: true, platform, ..Conf::default() }, async {
        let mut host = platform::Host::new();
        platform::start(piecebox::App::new(host.startup(), platform::measure));
        loop {
            let (time, date, events) = host.gather();
            let frame = platform::with_app(|app| app.frame(time, date, events));
            host.present(frame);
            macroquad::window::next_frame().await;
        }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("Piecebox runs in a browser. Build and open it with ./build.sh run");
    std::process::ExitCode::FAILURE
}
