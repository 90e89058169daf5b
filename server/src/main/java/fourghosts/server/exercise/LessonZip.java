package fourghosts.server.exercise;

import fourghosts.lessons.source.LessonFiles;
import fourghosts.server.account.Names;
import fourghosts.server.account.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** A lesson's folder as a zip. Nothing in one is ever written to disk. */
final class LessonZip {
    private static final int MOST_ENTRIES = 500;
    private static final int LONGEST_NAME = 60;
    private static final Pattern ESCAPES = Pattern.compile("^/|^[A-Za-z]:|(^|/)\\.\\.(/|$)");
    /** What file managers add of their own accord. */
    private static final Pattern CLUTTER = Pattern.compile("(^|/)(__MACOSX/|\\.[^/])");

    private LessonZip() {}

    static boolean isZip(byte[] file) {
        return file.length > 3 && file[0] == 'P' && file[1] == 'K';
    }

    /** A lesson id made of a title. A leading number would be taken for its place in a chapter. */
    static String folderFor(String title) {
        String words = StringUtils.stripAccents(title).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        String name = StringUtils.strip(StringUtils.left(words.replaceFirst("^[0-9-]+", ""), LONGEST_NAME), "-");
        return name.isEmpty() ? "exercise" : name;
    }

    static byte[] write(String folder, Map<String, String> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(folder + "/" + file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    /** The files beside the zip's one lesson.yaml, however deep that lies. */
    static Map<String, String> read(byte[] bytes) {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            Map<String, ZipArchiveEntry> entries = entries(zip);
            String folder = lessonFolder(entries.keySet());
            Map<String, String> files = new TreeMap<>();
            for (var entry : entries.entrySet()) {
                String name = StringUtils.substring(entry.getKey(), folder.length());
                boolean wanted = name.equals(LessonFiles.SETTINGS)
                        || Design.FILE_NAME.matcher(name).matches();
                if (entry.getKey().startsWith(folder) && wanted) {
                    files.put(name, text(zip, entry.getValue(), name));
                }
                if (files.size() > LessonFiles.MAX_FILES) {
                    throw new Refusal("This lesson has more than the limit of " + LessonFiles.MAX_FILES + " files.");
                }
            }
            return files;
        } catch (IOException broken) {
            throw new Refusal("This zip is damaged or cut short. Export or zip the lesson again.");
        }
    }

    private static Map<String, ZipArchiveEntry> entries(ZipFile zip) {
        List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
        if (all.size() > MOST_ENTRIES) {
            throw new Refusal("This zip holds more than the limit of " + MOST_ENTRIES + " files.");
        }
        Map<String, ZipArchiveEntry> entries = new TreeMap<>();
        for (ZipArchiveEntry entry : all) {
            String path = FilenameUtils.separatorsToUnix(entry.getName());
            String shown = StringUtils.abbreviate(Names.tidy(path), LONGEST_NAME);
            if (ESCAPES.matcher(path).find() || entry.isUnixSymlink()) {
                throw new Refusal("The path " + shown + " leads outside the zip, so the zip was refused.");
            }
            if (!CLUTTER.matcher(path).find() && entries.put(path, entry) != null) {
                throw new Refusal("This zip holds " + shown + " twice.");
            }
        }
        return entries;
    }

    private static String lessonFolder(Set<String> paths) {
        List<String> folders = paths.stream()
                .filter(path -> ("/" + path).endsWith("/" + LessonFiles.SETTINGS))
                .map(path -> path.substring(0, path.length() - LessonFiles.SETTINGS.length()))
                .toList();
        if (folders.size() != 1) {
            throw new Refusal(
                    folders.isEmpty()
                            ? "This zip has no lesson.yaml, so it is not a lesson."
                            : "This zip holds " + folders.size() + " lessons. Zip and import them one at a time.");
        }
        return folders.get(0);
    }

    /** The size that a zip states is not trusted. */
    private static String text(ZipFile zip, ZipArchiveEntry entry, String name) throws IOException {
        int method = entry.getMethod();
        if (!zip.canReadEntryData(entry) || (method != ZipEntry.DEFLATED && method != ZipEntry.STORED)) {
            throw new Refusal("This zip has a password or an unusual compression. Zip the lesson again without.");
        }
        try (InputStream content = zip.getInputStream(entry)) {
            byte[] bytes = content.readNBytes(LessonFiles.MAX_FILE_BYTES + 1);
            if (bytes.length > LessonFiles.MAX_FILE_BYTES) {
                throw new Refusal(name + " is larger than the limit of 100 kB for a lesson's file.");
            }
            var checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new IOException("wrong checksum");
            }
            return Uploads.text(bytes, name);
        }
    }
}
