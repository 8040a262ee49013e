import png;
import stdio;
import zlib;

void squeeze()
{
    uint8_t plain[4000], packed[4000], unpacked[4000];
    for (int i = 0; i < 4000; i++)
        plain[i] = uint8_t(i % 7);
    z_stream stream = {};
    printf("%d ", deflateInit(&stream, Z_BEST_COMPRESSION));
    defer deflateEnd(&stream);
    stream.next_in = plain;
    stream.avail_in = 4000;
    stream.next_out = packed;
    stream.avail_out = 4000;
    printf("%d ", int(deflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out < 100));
    uLongf length = 4000;
    printf("%d ", uncompress(unpacked, &length, packed, stream.total_out));
    printf("%d\n", int(crc32(0, unpacked, uInt(length)) == crc32(0, plain, 4000)));
}

// The FILE of png is the FILE of stdio.
void paint()
{
    FILE* file = tmpfile();
    defer fclose(file);
    uint8_t pixels[6] = {255, 0, 0, 1, 2, 3}, loaded[6];
    png_image image = {};
    image.version = PNG_IMAGE_VERSION;
    image.width = 2;
    image.height = 1;
    image.format = PNG_FORMAT_RGB;
    printf("%d ", png_image_write_to_stdio(&image, file, 0, pixels, 0, nullptr));
    fseek(file, 0, SEEK_SET);
    png_image read = {};
    read.version = PNG_IMAGE_VERSION;
    printf("%d ", png_image_begin_read_from_stdio(&read, file));
    printf("%d ", png_image_finish_read(&read, nullptr, loaded, 0, nullptr));
    fprintf(stdout, "%ux%u %d %d\n", read.width, read.height, loaded[0], loaded[5]);
}

void main()
{
    squeeze();
    paint();
    int number = 0;
    sscanf("42", "%d", &number);
    printf("%d\n", number);
}
