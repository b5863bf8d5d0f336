//! A link as a QR code.

use qrcode::{
    EcLevel, QrResult, bits,
    canvas::{Canvas, MaskPattern},
    ec,
    render::{Renderer, svg},
};

/// Most of a link is random, so one mask is as good as another and trying all eight is wasted.
pub(super) fn svg(link: &str) -> QrResult<String> {
    let bits = bits::encode_auto(link.as_bytes(), EcLevel::L)?;
    let version = bits.version();
    let (data, check) = ec::construct_codewords(&bits.into_bytes(), version, EcLevel::L)?;
    let mut canvas = Canvas::new(version, EcLevel::L);
    canvas.draw_all_functional_patterns();
    canvas.draw_data(&data, &check);
    canvas.apply_mask(MaskPattern::DiagonalLines);
    let (modules, width) = (canvas.into_colors(), version.width().unsigned_abs().into());
    Ok(Renderer::<svg::Color>::new(&modules, width, 4).module_dimensions(1, 1).build())
}
