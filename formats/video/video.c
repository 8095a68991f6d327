#include "formats/video/video.h"

#include "formats/video/ffmpeg.h"

// The colours are converted as the file's tags say, or players would guess. -crf is for H.264, and
// -q:v for the codec that an ffmpeg without it falls back on.
static const char TO_MP4[] =
    "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 "
    "-color_trc iec61966-2-1 -crf 18 -q:v 2 -movflags +faststart -f mp4 @";
// A GIF's palette is chosen from all frames. They wait in a lossless file, as ffmpeg would
// otherwise hold them all in memory.
static const char TO_FRAMES_AND_PALETTE[] =
    "-c:v qtrle -pix_fmt rgb24 -f mov @ -vf format=rgb24,palettegen -c:v png -f image2pipe @";
static const char TO_GIF[] = "-f mov -i @ -f png_pipe -i @ -lavfi "
                             "paletteuse=dither=none:diff_mode=rectangle -loop 0 -f gif @";

enum { DRAFT_FRAMES, DRAFT_PALETTE, DRAFT_VIDEO, DRAFT_COUNT, PIXEL_BYTES = 4 };

struct Video {
    VideoSetup setup;
    Ffmpeg ffmpeg;
    char *drafts[DRAFT_COUNT];
};

static bool is_gif(const char *path) {
    return string_ends_with(path, ".gif");
}

bool video_is_named(const char *path) {
    return is_gif(path) || string_ends_with(path, ".mp4");
}

bool video_check(const VideoSetup *setup, Diagnostics *diagnostics) {
    const char *path = setup->path;
    const int highest = is_gif(path) ? GIF_HIGHEST_RATE : VIDEO_HIGHEST_RATE;
    if (setup->rate < 1 || setup->rate > highest) {
        diagnose_file(diagnostics, path, "%s has 1 to %d frames a second, not %d",
                      is_gif(path) ? "a GIF" : "an MP4", highest, setup->rate);
        return false;
    }
    if (!is_gif(path) && (setup->width % 2 != 0 || setup->height % 2 != 0)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "an MP4 needs an even width and height"),
                        "use %dx%d", setup->width / 2 * 2, setup->height / 2 * 2);
        return false;
    }
    return file_check_writable(path, setup->mode, diagnostics) && ffmpeg_require(path, diagnostics);
}

static bool start(Video *video, Diagnostics *diagnostics) {
    const VideoSetup *setup = &video->setup;
    const size_t first = is_gif(setup->path) ? DRAFT_FRAMES : DRAFT_VIDEO;
    for (size_t i = first; i < DRAFT_COUNT; i++) {
        video->drafts[i] = file_draft_new(setup->path, diagnostics);
        if (video->drafts[i] == NULL) {
            return false;
        }
    }
    char *options = string_printf(
        "-f rawvideo -pixel_format %s -video_size %dx%d -framerate %d -i pipe:0 %s",
        __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? "bgr0" : "0rgb", setup->width, setup->height,
        setup->rate, is_gif(setup->path) ? TO_FRAMES_AND_PALETTE : TO_MP4);
    const bool started = ffmpeg_start(&video->ffmpeg, options,
                                      (const char *const *)video->drafts + first, diagnostics);
    free(options);
    return started;
}

Video *video_begin(const VideoSetup *setup, Diagnostics *diagnostics) {
    Video *video = NEW(Video);
    *video = (Video){.setup = *setup, .ffmpeg = {.path = setup->path, .cancel = setup->cancel}};
    if (!video_check(setup, diagnostics) || !start(video, diagnostics)) {
        video_free(video);
        return NULL;
    }
    return video;
}

bool video_add(Video *video, const unsigned char *pixels, Diagnostics *diagnostics) {
    const size_t length = (size_t)video->setup.width * (size_t)video->setup.height * PIXEL_BYTES;
    return ffmpeg_send(&video->ffmpeg, pixels, length, diagnostics);
}

static bool apply_palette(Video *video, Diagnostics *diagnostics) {
    return ffmpeg_start(&video->ffmpeg, TO_GIF, (const char *const *)video->drafts, diagnostics) &&
           ffmpeg_finish(&video->ffmpeg, diagnostics);
}

bool video_finish(Video *video, Diagnostics *diagnostics) {
    const VideoSetup *setup = &video->setup;
    char **draft = &video->drafts[DRAFT_VIDEO];
    const bool done = ffmpeg_finish(&video->ffmpeg, diagnostics) &&
                      (!is_gif(setup->path) || apply_palette(video, diagnostics)) &&
                      file_draft_keep(*draft, setup->path, setup->mode, diagnostics);
    if (done) { // the name is free for another draft now
        free(*draft);
        *draft = NULL;
    }
    return done;
}

void video_free(Video *video) {
    if (video == NULL) {
        return;
    }
    ffmpeg_stop(&video->ffmpeg);
    for (size_t i = 0; i < DRAFT_COUNT; i++) {
        if (video->drafts[i] != NULL) {
            remove(video->drafts[i]);
            free(video->drafts[i]);
        }
    }
    free(video);
}
