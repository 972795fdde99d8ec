//! Decodes PNG pictures and Ogg music within fixed limits, since a file may come from a stranger.

use std::io::Cursor;

use glam::UVec2;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::default::codecs::VorbisDecoder;
use symphonia::default::formats::OggReader;

/// In pixels. Every graphics card that runs the game takes a texture of this size.
pub const MAX_PICTURE_SIDE: u32 = 4096;
/// Music is held decoded, so that it can play backwards. These keep it under 140 MB.
const MAX_MUSIC_MINUTES: u64 = 6;
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 8_000..=48_000;

fn not_a_png(error: png::DecodingError) -> String {
    format!("it is not a whole PNG picture: {error}")
}

/// Reads only the header.
pub fn png_size(png: &[u8]) -> Result<UVec2, String> {
    Ok(png::Decoder::new(Cursor::new(png)).read_header_info().map_err(not_a_png)?.size().into())
}

/// The size of a picture that is within the limit.
pub fn allowed_png_size(png: &[u8]) -> Result<UVec2, String> {
    let size = png_size(png)?;
    if size.max_element() > MAX_PICTURE_SIDE {
        return Err(format!("it is {} by {} pixels, and the limit is {MAX_PICTURE_SIDE} each way", size.x, size.y));
    }
    Ok(size)
}

/// Rows of RGBA, with straight alpha.
pub fn decode_png(png: &[u8]) -> Result<Vec<u8>, String> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().map_err(not_a_png)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    if reader.next_frame(&mut pixels).map_err(not_a_png)?.color_type == png::ColorType::GrayscaleAlpha {
        pixels = pixels.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok(pixels)
}

/// Hands over each sample's left and right in turn, and gives the sample rate.
pub fn decode_ogg(ogg: Vec<u8>, mut sample: impl FnMut(f32, f32)) -> Result<u32, String> {
    let not_vorbis = |error: symphonia::core::errors::Error| format!("it is not whole Ogg Vorbis music: {error}");
    let no_music = || "there is no music in it".to_owned();
    let stream = MediaSourceStream::new(Box::new(Cursor::new(ogg)), Default::default());
    let mut reader = OggReader::try_new(stream, Default::default()).map_err(not_vorbis)?;
    let track = reader.default_track(TrackType::Audio).ok_or_else(no_music)?;
    let Some(CodecParameters::Audio(format)) = &track.codec_params else { return Err(no_music()) };
    let mut decoder = VorbisDecoder::try_new(format, &Default::default()).map_err(not_vorbis)?;
    let (rate, channels) = (format.sample_rate.unwrap_or(0), format.channels.as_ref().map_or(0, |it| it.count()));
    if !SAMPLE_RATES.contains(&rate) || !(1..=2).contains(&channels) {
        return Err(format!("it has {channels} channels at {rate} Hz, and must be mono or stereo at 8 to 48 kHz"));
    }
    let (limit, track_id) = (MAX_MUSIC_MINUTES * 60 * u64::from(rate), track.id);
    // The length that the file states refuses it at once. The samples are counted too, as that may be untrue.
    let (stated, mut length, mut samples) = (track.num_frames.unwrap_or(0), 0, Vec::<f32>::new());
    while length.max(stated) <= limit {
        match reader.next_packet().map_err(not_vorbis)? {
            None if length == 0 => return Err(no_music()),
            None => return Ok(rate),
            Some(packet) if packet.track_id != track_id => continue,
            Some(packet) => decoder.decode(&packet).map_err(not_vorbis)?.copy_to_vec_interleaved(&mut samples),
        }
        // One sample that is no number would silence the mixer for good.
        let tame = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) };
        samples.chunks_exact(channels).for_each(|it| sample(tame(it[0]), tame(it[channels - 1])));
        length += (samples.len() / channels) as u64;
    }
    Err(format!("it is longer than the limit of {MAX_MUSIC_MINUTES} minutes"))
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType};

    use super::*;
    use crate::common::assets;

    #[test]
    fn every_kind_of_png_becomes_rgba() {
        for (colour, depth, data, expected) in [
            (ColorType::Grayscale, BitDepth::One, &[0x80][..], [255, 255, 255, 255]),
            (ColorType::GrayscaleAlpha, BitDepth::Eight, &[7, 9], [7, 7, 7, 9]),
            (ColorType::Rgb, BitDepth::Sixteen, &[1, 0, 2, 0, 3, 0], [1, 2, 3, 255]),
            (ColorType::Rgba, BitDepth::Eight, &[1, 2, 3, 4], [1, 2, 3, 4]),
        ] {
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, 1, 1);
            encoder.set_color(colour);
            encoder.set_depth(depth);
            encoder.write_header().unwrap().write_image_data(data).unwrap();
            assert_eq!(decode_png(&file).unwrap(), expected, "{colour:?}");
            assert!(decode_png(&file[..file.len() - 24]).unwrap_err().contains("not a whole PNG"));
        }
    }

    #[test]
    fn damaged_music_is_refused_or_plays_what_is_left() {
        let ogg = assets::bytes("effects/win.ogg").unwrap();
        let length = |ogg: Vec<u8>| {
            let mut length = 0;
            decode_ogg(ogg, |_, _| length += 1).map(|_| length)
        };
        let (whole, mut random) = (length(ogg.to_vec()).unwrap(), fastrand::Rng::with_seed(1));
        assert!(whole > 10_000);
        for _ in 0..40 {
            let mut damaged = ogg[..random.usize(1..ogg.len())].to_vec();
            let at = random.usize(..damaged.len());
            damaged[at] = random.u8(..);
            assert!(length(damaged).unwrap_or(0) < whole);
        }
    }
}
