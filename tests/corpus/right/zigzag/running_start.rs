use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let n: i64 = words[0].parse().unwrap();
    let length = |d: i64| n - (n - 1 - d).abs();

    // `before` counts the cells on earlier diagonals and is updated at each jump.
    let (mut row, mut col, mut before, mut sum) = (0i64, 0i64, 0i64, 1i64);
    for jump in words[2].chars() {
        match jump {
            'D' | 'R' => before += length(row + col),
            _ => before -= length(row + col - 1),
        }
        match jump {
            'U' => row -= 1,
            'D' => row += 1,
            'L' => col -= 1,
            _ => col += 1,
        }
        let (a, b) = if (row + col) % 2 == 1 { (row, col) } else { (col, row) };
        sum += before + 1 + a.min(n - 1 - b);
    }
    println!("{}", sum);
}
