//! The jigsaw: cutting a picture, and the table on which its pieces are joined.
