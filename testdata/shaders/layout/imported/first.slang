Texture2D early;
